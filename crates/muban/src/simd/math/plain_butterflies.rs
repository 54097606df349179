//! The plain twin of `butterflies`: one level and one coefficient at a time.
//!
//! Block k of a level is a polynomial modulo x^len - roots[k]², and splits into its remainders by
//! x^(len/2) - roots[k] and x^(len/2) + roots[k].

use super::{Multiplier, Roots};

/// The length of the blocks that are not split further.
#[cfg(feature = "plain")]
pub(super) const LEAF: usize = 1;

/// Splits block number `block` of its level into single values.
pub(super) fn split_plainly(roots: &Roots, values: &mut [u32], block: usize) {
    let modulus = roots.modulus;
    values.iter_mut().for_each(|value| *value %= modulus);
    for level in (0..values.len().ilog2()).rev() {
        butterflies(roots, values, block, 1 << level, |x, y, root| {
            let y = root.times(y, modulus);
            (x + y, x + modulus - y)
        });
    }
}

/// Undoes `split_plainly` for block 0.
pub(super) fn merge_plainly(roots: &Roots, values: &mut [u32]) {
    let (modulus, levels) = (roots.modulus, values.len().ilog2());
    for level in 0..levels {
        butterflies(roots, values, 0, 1 << level, |x, y, root| {
            (x + y, root.times(x + modulus - y, modulus))
        });
    }
    // Each merge doubles the values. With the same roots, the merges also reverse all but the first.
    let scale = Multiplier::new(modulus - ((modulus - 1) >> levels), modulus);
    values.iter_mut().for_each(|value| *value = scale.times(*value, modulus));
    values[1..].reverse();
}

/// From the leaves of two polynomials, puts in `a` their product modulo x^size - 1.
#[cfg(feature = "plain")]
pub(super) fn from_leaf_products(roots: &Roots, a: &mut [u32], b: &[u32]) {
    for (x, &y) in a.iter_mut().zip(b) {
        *x = (*x as u64 * y as u64 % roots.modulus as u64) as u32;
    }
    merge_plainly(roots, a);
}

/// Passes each pair of values that lie `half` apart in a part of `block` through `step`, with its
/// root, and reduces the results from below 2p.
fn butterflies(
    roots: &Roots,
    values: &mut [u32],
    block: usize,
    half: usize,
    step: impl Fn(u32, u32, Multiplier) -> (u32, u32),
) {
    let reduced = |x: u32| x.min(x.wrapping_sub(roots.modulus));
    let first = block * values.len() / (2 * half);
    for (part, k) in values.chunks_mut(2 * half).zip(first..) {
        let ((low, high), root) = (part.split_at_mut(half), roots.at(k));
        for (x, y) in low.iter_mut().zip(high) {
            let (sum, difference) = step(*x, *y, root);
            (*x, *y) = (reduced(sum), reduced(difference));
        }
    }
}
