//! The arithmetic of the structures that add.

use crate::builtin::Builtin;

/// What sums and affine updates are made of: an [`Integer`](crate::Integer), a
/// [`Modular`](crate::math::Modular), a [`Residue64`](crate::math::Residue64) or an `f64`, with the
/// operations of its [`Ring`](super::Ring).
/// Each costs O(1), and one on integers panics if its result does not fit.
///
/// Another type that is to go in a Fenwick tree or under [`Sum`](super::Sum) implements this,
/// under the laws of a ring.
pub trait Number: Copy {
    /// The number 0.
    fn zero() -> Self;
    /// The number 1.
    fn one() -> Self;
    /// `self + other`.
    fn plus(self, other: Self) -> Self;
    /// `self - other`.
    fn minus(self, other: Self) -> Self;
    /// `self * scale + shift * count`.
    fn scale_and_shift(self, scale: Self, shift: Self, count: usize) -> Self;
}

impl<T: Builtin> Number for T {
    fn zero() -> T {
        T::own_zero()
    }

    #[track_caller]
    fn one() -> T {
        T::own_one()
    }

    #[inline]
    #[track_caller]
    fn plus(self, other: T) -> T {
        self.own_plus(other)
    }

    #[inline]
    #[track_caller]
    fn minus(self, other: T) -> T {
        self.own_minus(other)
    }

    #[inline]
    #[track_caller]
    fn scale_and_shift(self, scale: T, shift: T, count: usize) -> T {
        self.own_affine(scale, shift, count)
    }
}

impl Number for f64 {
    fn zero() -> f64 {
        0.0
    }

    fn one() -> f64 {
        1.0
    }

    #[inline]
    fn plus(self, other: f64) -> f64 {
        self + other
    }

    #[inline]
    fn minus(self, other: f64) -> f64 {
        self - other
    }

    #[inline]
    fn scale_and_shift(self, scale: f64, shift: f64, count: usize) -> f64 {
        // An assignment scales by 0, and must replace an infinity too.
        shift * count as f64 + if scale == 0.0 { 0.0 } else { self * scale }
    }
}
