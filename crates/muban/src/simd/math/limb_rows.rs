//! Long multiplication, sixteen rows at a time: their products add up in 64 bits before any carry.

use crate::simd::vectorised;

const ROWS: usize = 16;

/// Writes `long` · `short` to `product`, which has a zero for each of their limbs. `BASE` is at
/// most 10^9.
pub(crate) fn add_rows<const BASE: u64>(product: &mut [u32], long: &[u32], short: &[u32]) {
    let padded = [&[0; ROWS - 1], long, &[0; ROWS]].concat();
    vectorised(
        #[inline(always)]
        move || {
            for (group, shift) in short.chunks(ROWS).zip((0..).step_by(ROWS)) {
                let (mut factors, mut carry) = ([0; ROWS], 0);
                factors[..group.len()].copy_from_slice(group);
                factors.reverse();
                for (limb, window) in product[shift..].iter_mut().zip(padded.windows(ROWS)) {
                    let mut sum = *limb as u64;
                    for row in 0..ROWS {
                        sum += window[row] as u64 * factors[row] as u64;
                    }
                    carry += sum;
                    (*limb, carry) = ((carry % BASE) as u32, carry / BASE);
                }
            }
        },
    )
}
