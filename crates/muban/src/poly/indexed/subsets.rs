//! Sums over subsets
//!
//! For every bit mask, the sum of a table over its subsets or its supersets (the zeta transform),
//! and the table back from those sums (the Möbius transform, or inclusion-exclusion). Any operation
//! that ignores order, such as the maximum, can stand for the sum.
//!
//! # Idea
//!
//! A mask of n bits is a point of a 2 × 2 × … × 2 grid, and its subsets are the box between it and
//! the origin. So take prefix sums along one axis after another: for each bit, add every entry
//! without the bit to the entry with it. Subtracting undoes that, and adding the other way gives
//! supersets.
//!
//! # Cost
//!
//! O(n · 2^n) time for n bits, in place.

use super::tables::{add, bits, halves, subtract};
use crate::algebra::{Ring, Semiring};

/// Replaces each `values[mask]` by the sum over the subsets of `mask`, itself included, in
/// O(len log len). The length may be anything, here and in the other sums over masks.
///
/// # Panics
///
/// If a sum overflows an integer type.
///
/// # Examples
///
/// ```
/// use muban::poly;
///
/// let mut table = [1, 20, 300, 4000];
/// poly::subset_zeta(&mut table);
/// assert_eq!(table, [1, 21, 301, 4321]);
/// poly::subset_mobius(&mut table);
/// assert_eq!(table, [1, 20, 300, 4000]);
///
/// // The cheapest kit that has at least the tools of each mask.
/// let mut prices = [9, 2, 8, 5];
/// poly::superset_fold(&mut prices, |&a, &b| a.min(b));
/// assert_eq!(prices, [2, 2, 5, 5]);
/// ```
#[track_caller]
pub fn subset_zeta<T: Semiring>(values: &mut [T]) {
    for bit in bits(values.len()) {
        for (without, with) in halves(values, bit) {
            add(with, without);
        }
    }
}

/// Undoes [`subset_zeta`], in O(len log len).
///
/// # Panics
///
/// If a difference overflows an integer type, as a negative one does an unsigned type.
#[track_caller]
pub fn subset_mobius<T: Ring>(values: &mut [T]) {
    for bit in bits(values.len()) {
        for (without, with) in halves(values, bit) {
            subtract(with, without);
        }
    }
}

/// As [`subset_zeta`], over the supersets of each mask.
#[track_caller]
pub fn superset_zeta<T: Semiring>(values: &mut [T]) {
    for bit in bits(values.len()) {
        for (without, with) in halves(values, bit) {
            add(without, with);
        }
    }
}

/// Undoes [`superset_zeta`], as [`subset_mobius`] does its own.
#[track_caller]
pub fn superset_mobius<T: Ring>(values: &mut [T]) {
    for bit in bits(values.len()) {
        for (without, with) in halves(values, bit) {
            subtract(without, with);
        }
    }
}

/// As [`subset_zeta`], under any associative operation: a closure, or a monoid's `combine`. Each
/// subset is taken once, in ascending order of the masks.
pub fn subset_fold<T>(values: &mut [T], mut combine: impl FnMut(&T, &T) -> T) {
    for bit in bits(values.len()) {
        for (without, with) in halves(values, bit) {
            without.iter().zip(with).for_each(|(low, high)| *high = combine(low, high));
        }
    }
}

/// As [`subset_fold`], over the supersets of each mask.
pub fn superset_fold<T>(values: &mut [T], mut combine: impl FnMut(&T, &T) -> T) {
    for bit in bits(values.len()) {
        for (without, with) in halves(values, bit) {
            without.iter_mut().zip(with).for_each(|(low, high)| *low = combine(low, high));
        }
    }
}
