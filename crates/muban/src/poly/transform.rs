//! The number-theoretic transform
//!
//! The values of a polynomial at the roots of unity, and the way back. Values multiply point by
//! point, so a polynomial that is used in many products needs transforming only once.
//!
//! # Idea
//!
//! A polynomial modulo x^2n - w² is known from its remainders by x^n - w and x^n + w, and both take
//! one pass to find. Start from x^N - 1 and halve down to the remainders by x - w, which are the
//! values at w. They come out in bit-reversed order, which nothing needs to undo: there the first n
//! of 2n points are the n points of the shorter transform, and x and -x are neighbours.
//!
//! # Cost
//!
//! O(n log n) time, in place. Each thread keeps a table of four bytes a point for its last eight
//! moduli.

use crate::math::{Modular, check_reduced};
use crate::simd::math::Roots;
use crate::simd::math::point_values::{from_points, multiply_points, nth_point, to_points};
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

/// Goes between the n coefficients of a polynomial and its values at the first n
/// [`point`](Self::point)s, where n is a power of two.
///
/// # Panics
///
/// Each method panics on a length or an index that the transform does not serve, or if the modulus
/// has changed since it was made.
///
/// # Examples
///
/// ```
/// use muban::math::Mod998244353 as Mint;
/// use muban::poly::Transform;
///
/// let transform = Transform::<Mint>::new(4).unwrap();
/// let mut values = vec![Mint::new(3), Mint::new(1)];
/// transform.forward(&mut values);
/// assert_eq!(values, [4, 2].map(Mint::new)); // 3 + x at 1 and at -1
///
/// transform.double(&mut values);
/// let mut square = values.clone();
/// transform.multiply(&mut square, &values);
/// transform.inverse(&mut square);
/// assert_eq!(square, [9, 6, 1, 0].map(Mint::new));
/// ```
#[derive(Clone)]
pub struct Transform<T> {
    roots: Arc<Roots>,
    len: usize,
    residue: PhantomData<T>,
}

impl<T: Modular> Transform<T> {
    /// Serves the powers of two up to `len`, which is rounded up to one. It takes O(len) the first
    /// time, and O(1) after that.
    ///
    /// `None` unless the modulus is odd, from 3 to 2^30, and has a root of unity of that order. A
    /// prime p has one if the order divides p - 1, so 998244353 serves up to 2^23. A composite
    /// modulus is seldom served.
    #[track_caller]
    pub fn new(len: usize) -> Option<Self> {
        let len = len.checked_next_power_of_two()?;
        Some(Self { roots: Roots::cached(T::modulus(), len)?, len, residue: PhantomData })
    }

    /// Turns the coefficients of f into `values[i]` = f(`point(i)`), in O(n log n).
    #[track_caller]
    pub fn forward(&self, values: &mut [T]) {
        to_points(self.roots_for(values.len(), values), values, 0);
    }

    /// Undoes [`forward`](Self::forward), in O(n log n).
    #[track_caller]
    pub fn inverse(&self, values: &mut [T]) {
        from_points(self.roots_for(values.len(), values), values);
    }

    /// Turns the n values of a polynomial of degree below n into its 2n values, for the cost of two
    /// transforms of length n.
    #[track_caller]
    pub fn double(&self, values: &mut Vec<T>) {
        let (len, roots) = (values.len(), self.roots_for(2 * values.len(), values));
        values.extend_from_within(..);
        from_points(roots, &mut values[len..]);
        to_points(roots, &mut values[len..], 1);
    }

    /// Where the value at `index` is taken, whatever the length, in O(1). Point 0 is 1, point
    /// 2k + 1 is minus point 2k, and the square of both is point k.
    #[track_caller]
    pub fn point(&self, index: usize) -> T {
        assert!(index < self.len, "the transform has {} points, and no point {}", self.len, index);
        nth_point(self.roots_for(1, &[]), index)
    }

    /// Multiplies point by point, in O(n). The two lists may have any length, but the same.
    #[track_caller]
    pub fn multiply(&self, values: &mut [T], by: &[T]) {
        assert!(values.len() == by.len(), "{} values meet {} factors", values.len(), by.len());
        check_reduced(by);
        multiply_points(self.roots_for(1, values), values, by);
    }

    #[track_caller]
    fn roots_for(&self, len: usize, values: &[T]) -> &Roots {
        assert!(T::modulus() == self.roots.modulus, "the transform was made for another modulus");
        let is_served = len.is_power_of_two() && len <= self.len;
        assert!(is_served, "the length {} is not a power of two up to {}", len, self.len);
        check_reduced(values);
        &self.roots
    }
}

impl<T> fmt::Debug for Transform<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Transform {{ modulus: {}, len: {} }}", self.roots.modulus, self.len)
    }
}
