//! The last three levels of the transform, from blocks of eight to single values.
//!
//! Interleaving two vectors rotates the four bits of a value's place. So each of three rounds puts
//! the halves of every block in different vectors, and a fourth brings back the first order.

use super::butterflies::{Kernel, shrink};
use super::lanes::{LANES, Portable};
use super::shuffles::Shuffles;
use super::{Multiplier, Roots};

/// The least number of values.
pub(super) const PAIR: usize = 2 * LANES;

pub(super) enum PointJob<'a> {
    /// From the leaves of the block with this number to single values.
    Split(usize),
    /// From the values of block 0 to its coefficients.
    Merge,
    /// Entry by entry, as far as whole vectors go.
    Multiply(&'a [u32]),
}

pub(super) fn on_points(roots: &Roots, values: &mut [u32], job: PointJob) {
    #[cfg(target_arch = "x86_64")]
    if crate::simd::has_avx2() {
        // SAFETY: the processor has AVX2.
        return unsafe { on_points_avx2(roots, values, job) };
    }
    Kernel::<Portable>::new(roots).run_job(values, job)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn on_points_avx2(roots: &Roots, values: &mut [u32], job: PointJob) {
    Kernel::<super::lanes::avx2::Avx2>::new(roots).run_job(values, job)
}

impl<L: Shuffles> Kernel<'_, L> {
    #[inline(always)]
    fn run_job(&self, values: &mut [u32], job: PointJob) {
        match job {
            PointJob::Split(block) => self.split_eights(values, block),
            PointJob::Merge => self.merge_all(values),
            PointJob::Multiply(by) => self.multiply_lanes(values, by),
        }
    }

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
