//! What the transforms share: checks of length, and arithmetic on whole slices.

use crate::algebra::{Ring, Semiring};

#[track_caller]
pub(super) fn check_same_length<T>(a: &[T], b: &[T]) {
    assert!(a.len() == b.len(), "the lengths differ: {} and {}", a.len(), b.len());
}

/// An empty table passes too.
#[track_caller]
pub(super) fn check_power_of_two(len: usize) {
    assert!(len.count_ones() <= 1, "the length {} is not a power of two", len);
}

/// The powers of two below `len`.
pub(super) fn bits(len: usize) -> impl Iterator<Item = usize> {
    (0..usize::BITS).map(|place| 1 << place).take_while(move |&bit| bit < len)
}

/// Each run of entries whose indices lack `bit`, beside the run whose indices add it.
pub(super) fn halves<T>(
    values: &mut [T],
    bit: usize,
) -> impl Iterator<Item = (&mut [T], &mut [T])> {
    values.chunks_mut(2 * bit).map(move |block| block.split_at_mut(bit.min(block.len())))
}

#[inline]
#[track_caller]
pub(super) fn add<T: Semiring>(sums: &mut [T], terms: &[T]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum = sum.clone().plus(term.clone());
    }
}

#[inline]
#[track_caller]
pub(super) fn subtract<T: Ring>(sums: &mut [T], terms: &[T]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum = sum.clone().minus(term.clone());
    }
}

#[inline]
#[track_caller]
pub(super) fn multiply<T: Semiring>(products: &mut [T], factors: &[T]) {
    for (product, factor) in products.iter_mut().zip(factors) {
        *product = product.clone().times(factor.clone());
    }
}
