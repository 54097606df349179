//! Adds a multiple of one row of residues to another, and multiplies two rows.

use super::Multiplier;
use crate::math::Modular;
use crate::simd::vectorised;

/// `row[i] += factor * other[i]`, as far as both go.
#[inline(always)]
pub(crate) fn add_multiple<T: Modular>(row: &mut [T], other: &[T], factor: T) {
    if row.len() < 8 || T::modulus() >> 31 != 0 {
        for (entry, term) in row.iter_mut().zip(other) {
            *entry = T::new(entry.value() as u64 + factor.value() as u64 * term.value() as u64);
        }
        return;
    }
    let modulus = T::modulus();
    let factor = Multiplier::new(factor.value(), modulus);
    vectorised(
        #[inline(always)]
        || {
            for (entry, term) in row.iter_mut().zip(other) {
                let sum = entry.value() + factor.times(term.value(), modulus);
                *entry = T::raw(sum.min(sum.wrapping_sub(modulus)));
            }
        },
    )
}

/// The sum of `row[i] * other[i]`, as far as both go, which is for less than 2^32 terms.
pub(crate) fn dot_product<T: Modular>(row: &[T], other: &[T]) -> T {
    // The halves of the terms add up apart, with no carry, so the compiler makes vector code.
    let (mut low, mut high) = (0, 0);
    for (entry, factor) in row.iter().zip(other) {
        let term = entry.value() as u64 * factor.value() as u64;
        (low, high) = (low + (term & 0xffff_ffff), high + (term >> 32));
    }
    T::new(low as u128 + ((high as u128) << 32))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::DynModInt;
    use crate::simd::on_each_backend;
    use crate::util::Rng;

    #[test]
    fn rows_of_every_length_get_the_plain_sums() {
        on_each_backend(|| {
            let mut rng = Rng::new(0);
            for modulus in [1, 2, 998244353, (1 << 31) - 1, 1 << 31, u32::MAX] {
                DynModInt::<0>::set_modulus(modulus);
                for len in 0..70 {
                    let mut residue = || DynModInt::<0>::new(rng.int(-9..9) << rng.int(0..28));
                    let factor = residue();
                    let [mut row, other] =
                        [(); 2].map(|()| Vec::from_iter((0..len).map(|_| residue())));
                    let expected = Vec::from_iter((0..len).map(|i| row[i] + factor * other[i]));
                    assert_eq!(
                        dot_product(&row, &other),
                        (0..len).map(|i| row[i] * other[i]).sum()
                    );
                    add_multiple(&mut row, &other, factor);
                    assert_eq!(row, expected);
                }
            }
        });
    }
}
