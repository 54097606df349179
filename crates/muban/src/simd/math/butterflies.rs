//! The number-theoretic transform down to blocks of eight, eight coefficients at a time.
//!
//! Block k of a level is a polynomial modulo x^len - roots[k]², and splits into its remainders by
//! x^(len/2) - roots[k] and x^(len/2) + roots[k]. Blocks of eight are multiplied directly, which
//! needs no shuffles and allows inputs eight times as long. Values are reduced lazily: they stay
//! below 4p on the way down and below 2p on the way up.

use super::lanes::{LANES, Lanes, Portable};
use super::{Multiplier, Roots};

/// The length of the blocks that are not split further.
pub(super) const LEAF: usize = LANES;
/// This many coefficients go through all lower levels while in the cache.
const TILE: usize = 2048;
/// Blocks of eight that are prepared together, so that no load waits for the store before it.
const BATCH: usize = 16;

/// Splits block number `block` of its level into leaves. It must hold at least two.
pub(super) fn to_leaves(roots: &Roots, values: &mut [u32], block: usize) {
    #[cfg(target_arch = "x86_64")]
    if crate::simd::has_avx2() {
        // SAFETY: the processor has AVX2.
        return unsafe { to_leaves_avx2(roots, values, block) };
    }
    Kernel::<Portable>::new(roots).descend(values, block)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn to_leaves_avx2(roots: &Roots, values: &mut [u32], block: usize) {
    Kernel::<super::lanes::avx2::Avx2>::new(roots).descend(values, block)
}

/// From the leaves of two polynomials, puts in `a` their product modulo x^size - 1.
pub(super) fn from_leaf_products(roots: &Roots, a: &mut [u32], b: &[u32]) {
    #[cfg(target_arch = "x86_64")]
    if crate::simd::has_avx2() {
        // SAFETY: the processor has AVX2.
        return unsafe { from_leaf_products_avx2(roots, a, b) };
    }
    Kernel::<Portable>::new(roots).cyclic(a, b)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn from_leaf_products_avx2(roots: &Roots, a: &mut [u32], b: &[u32]) {
    Kernel::<super::lanes::avx2::Avx2>::new(roots).cyclic(a, b)
}

pub(super) struct Kernel<'a, L> {
    pub(super) roots: &'a Roots,
    pub(super) once: L,
    pub(super) twice: L,
}

impl<'a, L: Lanes> Kernel<'a, L> {
    #[inline(always)]
    pub(super) fn new(roots: &'a Roots) -> Self {
        Self { roots, once: L::splat(roots.modulus), twice: L::splat(2 * roots.modulus) }
    }

    #[inline(always)]
    fn descend(&self, values: &mut [u32], block: usize) {
        let (size, paired) = (values.len(), paired_len(values));
        if paired < size {
            let root = self.roots.at(block);
            for (low, high) in halves(values) {
                let y = L::load(high);
                let y = if block == 0 { shrink(y, self.twice) } else { self.times(y, root) };
                let (x, y) = self.sum_and_difference(L::load(low), y);
                x.store(low);
                y.store(high);
            }
        }
        let tile = paired.min(TILE);
        for start in (0..size).step_by(tile) {
            let mut len = paired;
            while len > LANES {
                if start & (len - 1) == 0 {
                    let first = (block * size + start) >> len.ilog2();
                    self.split(&mut values[start..start + len.max(tile)], len, first);
                }
                len /= 4;
            }
        }
    }

    /// Undoes a descent, but for a factor of two at each level. It multiplies by the roots where it
    /// should divide, which leaves all vectors but the first in reverse order.
    #[inline(always)]
    pub(super) fn ascend(&self, values: &mut [u32]) {
        let (size, paired) = (values.len(), paired_len(values));
        let tile = paired.min(TILE);
        for start in (0..size).step_by(tile) {
            let (end, mut len) = (start + tile, LANES);
            while len < paired {
                len *= 4;
                if end & (len - 1) == 0 {
                    self.merge(&mut values[end - len.max(tile)..end], len, start >> len.ilog2());
                }
            }
        }
        if paired < size {
            for (low, high) in halves(values) {
                let (x, y) = self.sum_and_difference(L::load(low), L::load(high));
                x.store(low);
                y.store(high);
            }
        }
    }

    #[inline(always)]
    fn cyclic(&self, a: &mut [u32], b: &[u32]) {
        self.multiply_eights(a, b);
        self.ascend(a);
        self.reduced(L::load(a)).store(a);
        let count = a.len() / LANES;
        for i in 1..count / 2 + 1 {
            let (front, back) = (i * LANES, (count - i) * LANES);
            let (x, y) = (L::load(&a[front..]), L::load(&a[back..]));
            self.reduced(y).store(&mut a[front..]);
            self.reduced(x).store(&mut a[back..]);
        }
    }

    /// Takes blocks of `len`, numbered from `first`, two levels down.
    #[inline(always)]
    fn split(&self, blocks: &mut [u32], len: usize, first: usize) {
        for (block, k) in blocks.chunks_exact_mut(len).zip(first..) {
            let (outer, left, right) = self.roots.family(k);
            for ((w, x), (y, z)) in quarters(block) {
                let (w1, y1) = self.down(L::load(w), L::load(y), outer);
                let (x1, z1) = self.down(L::load(x), L::load(z), outer);
                let ((w2, x2), (y2, z2)) = (self.down(w1, x1, left), self.down(y1, z1, right));
                w2.store(w);
                x2.store(x);
                y2.store(y);
                z2.store(z);
            }
        }
    }

    /// The steps of a `split`, backwards.
    #[inline(always)]
    fn merge(&self, blocks: &mut [u32], len: usize, first: usize) {
        for (block, k) in blocks.chunks_exact_mut(len).zip(first..) {
            let (outer, left, right) = self.roots.family(k);
            for ((w, x), (y, z)) in quarters(block) {
                let (w1, x1) = self.up(L::load(w), L::load(x), left);
                let (y1, z1) = self.up(L::load(y), L::load(z), right);
                let ((w2, y2), (x2, z2)) = (self.up(w1, y1, outer), self.up(x1, z1, outer));
                w2.store(w);
                x2.store(x);
                y2.store(y);
                z2.store(z);
            }
        }
    }

    /// Block k is modulo x^8 ∓ roots[k / 2], so what passes x^8 comes round times ±roots[k / 2].
    #[inline(always)]
    fn multiply_eights(&self, a: &mut [u32], b: &[u32]) {
        let Roots { modulus, negated_inverse, .. } = *self.roots;
        // Undoes the doubling of every merge, and Montgomery's division by 2^32.
        let scale = Multiplier::new((1 << (32 - (a.len() / LANES).ilog2())) % modulus, modulus);
        let mut windows = [[0; 3 * LANES]; BATCH];
        let batches = a.chunks_mut(BATCH * LANES).zip(b.chunks(BATCH * LANES));
        for (batch, (a, b)) in batches.enumerate() {
            let blocks = a.chunks_exact_mut(LANES).zip(b.chunks_exact(LANES));
            for (((a, b), window), k) in blocks.zip(&mut windows).zip(batch * BATCH..) {
                let wrapped = shrink(self.times(L::load(b), self.roots.at(k / 2)), self.once);
                if k % 2 == 0 { wrapped } else { self.once.minus(wrapped) }.store(window);
                self.reduced(L::load(b)).store(&mut window[LANES..]);
                shrink(self.times(L::load(a), scale), self.once).store(a);
            }
            for (a, window) in a.chunks_exact_mut(LANES).zip(&windows) {
                shrink(L::sliding_sums(window, a, modulus, negated_inverse), self.twice).store(a);
            }
        }
    }

    #[inline(always)]
    fn down(&self, x: L, y: L, root: Multiplier) -> (L, L) {
        self.sum_and_difference(x, self.times(y, root))
    }

    #[inline(always)]
    fn up(&self, x: L, y: L, root: Multiplier) -> (L, L) {
        (shrink(x.plus(y), self.twice), self.times(x.plus(self.twice).minus(y), root))
    }

    /// `y` must be below 2p.
    #[inline(always)]
    pub(super) fn sum_and_difference(&self, x: L, y: L) -> (L, L) {
        let x = shrink(x, self.twice);
        (x.plus(y), x.plus(self.twice).minus(y))
    }

    #[inline(always)]
    pub(super) fn reduced(&self, x: L) -> L {
        shrink(shrink(x, self.twice), self.once)
    }

    /// The product, below 2p.
    #[inline(always)]
    pub(super) fn times(&self, x: L, by: Multiplier) -> L {
        let quotient = x.high_product(L::splat(by.ratio));
        x.low_product(L::splat(by.value)).minus(quotient.low_product(self.once))
    }
}

/// Subtracts `bound` where that leaves no negative number.
#[inline(always)]
pub(super) fn shrink<L: Lanes>(x: L, bound: L) -> L {
    x.least(x.minus(bound))
}

/// Levels go in pairs, from blocks of this length. One that is left over is the top one.
fn paired_len(values: &[u32]) -> usize {
    LANES << ((values.len() / LANES).ilog2() & !1)
}

type Pair<'a> = (&'a mut [u32], &'a mut [u32]);

/// A vector from each half of `block`, at each offset.
#[inline(always)]
fn halves(block: &mut [u32]) -> impl Iterator<Item = Pair<'_>> {
    let (low, high) = block.split_at_mut(block.len() / 2);
    low.chunks_exact_mut(LANES).zip(high.chunks_exact_mut(LANES))
}

/// A vector from each quarter of `block`, at each offset.
#[inline(always)]
fn quarters(block: &mut [u32]) -> impl Iterator<Item = (Pair<'_>, Pair<'_>)> {
    let len = block.len() / 4;
    let (low, high) = block.split_at_mut(2 * len);
    let ((w, x), (y, z)) = (low.split_at_mut(len), high.split_at_mut(len));
    let low = w.chunks_exact_mut(LANES).zip(x.chunks_exact_mut(LANES));
    low.zip(y.chunks_exact_mut(LANES).zip(z[..len].chunks_exact_mut(LANES)))
}
