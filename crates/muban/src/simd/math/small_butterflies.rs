//! The last three levels of the transform, from blocks of eight to single values.
//!
//! Interleaving two vectors rotates the four bits of a value's place. So each of three rounds puts
//! the halves of every block in different vectors, and a fourth brings back the first order.

use super::butterflies::{Kernel, on_kernel, shrink, to_leaves};
use super::lanes::LANES;
use super::shuffles::Shuffles;
use super::{Multiplier, Roots};

/// The least number of values.
pub(super) const PAIR: usize = 2 * LANES;

/// Splits block number `block` of its level into single values.
pub(super) fn to_values(roots: &Roots, values: &mut [u32], block: usize) {
    to_leaves(roots, values, block);
    on_kernel!(roots, split_eights(values: &mut [u32], block: usize))
}

/// Undoes `to_values` for block 0.
pub(super) fn from_values(roots: &Roots, values: &mut [u32]) {
    on_kernel!(roots, merge_all(values: &mut [u32]))
}

/// Multiplies entry by entry, as far as whole vectors go.
pub(super) fn multiply_vectors(roots: &Roots, values: &mut [u32], by: &[u32]) {
    on_kernel!(roots, multiply_lanes(values: &mut [u32], by: &[u32]))
}

impl<L: Shuffles> Kernel<'_, L> {
    #[inline(always)]
    fn split_eights(&self, values: &mut [u32], block: usize) {
        let first = block * values.len() / PAIR;
        for (pair, k) in values.chunks_exact_mut(PAIR).zip(first..) {
            let both = self.split_lanes::<2>((L::load(pair), L::load(&pair[LANES..])), k);
            let (x, y) = self.split_lanes::<8>(self.split_lanes::<4>(both, k), k);
            let (x, y) = self.reduced(x).interleaved(self.reduced(y));
            x.store(pair);
            y.store(&mut pair[LANES..]);
        }
    }

    #[inline(always)]
    fn merge_all(&self, values: &mut [u32]) {
        for (k, pair) in values.chunks_exact_mut(PAIR).enumerate() {
            let both = self.merge_lanes::<8>(L::load(pair).dealt(L::load(&pair[LANES..])), k);
            let (x, y) = self.merge_lanes::<2>(self.merge_lanes::<4>(both, k), k);
            x.store(pair);
            y.store(&mut pair[LANES..]);
        }
        self.ascend(values);
        let modulus = self.roots.modulus;
        let scale = Multiplier::new(modulus - (modulus - 1) / values.len() as u32, modulus);
        for vector in values.chunks_exact_mut(LANES) {
            shrink(self.times(L::load(vector), scale), self.once).store(vector);
        }
        values[1..].reverse();
    }

    /// Montgomery's product, and then a factor of 2^32 to undo his division.
    #[inline(always)]
    fn multiply_lanes(&self, values: &mut [u32], by: &[u32]) {
        let modulus = self.roots.modulus;
        let inverse = L::splat(self.roots.negated_inverse.wrapping_neg());
        let scale = Multiplier::new(modulus.wrapping_neg() % modulus, modulus);
        for (vector, by) in values.chunks_exact_mut(LANES).zip(by.chunks_exact(LANES)) {
            let (x, y) = (L::load(vector), L::load(by));
            let excess = x.low_product(y).low_product(inverse).high_product(self.once);
            let product = x.high_products(y).plus(self.once).minus(excess);
            shrink(self.times(product, scale), self.once).store(vector);
        }
    }

    #[inline(always)]
    fn split_lanes<const BLOCKS: usize>(&self, (x, y): (L, L), pair: usize) -> (L, L) {
        let (x, y) = x.interleaved(y);
        self.sum_and_difference(x, self.times_roots::<BLOCKS>(y, pair))
    }

    #[inline(always)]
    fn merge_lanes<const BLOCKS: usize>(&self, (x, y): (L, L), pair: usize) -> (L, L) {
        let difference = self.times_roots::<BLOCKS>(x.plus(self.twice).minus(y), pair);
        shrink(x.plus(y), self.twice).dealt(difference)
    }

    /// Each lane times the root of its block, below 2p.
    #[inline(always)]
    fn times_roots<const BLOCKS: usize>(&self, x: L, pair: usize) -> L {
        let roots = L::repeated::<BLOCKS>(&self.roots.values[BLOCKS * pair..]);
        let ratios = L::repeated::<BLOCKS>(&self.roots.ratios[BLOCKS * pair..]);
        x.low_product(roots).minus(x.high_products(ratios).low_product(self.once))
    }
}
