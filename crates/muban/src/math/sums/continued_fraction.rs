//! Continued fractions
//!
//! A fraction as a₀ + 1 / (a₁ + 1 / (a₂ + …)), and the fractions that its first terms make. These
//! convergents lie on alternate sides of it, and none with a smaller denominator is nearer.
//!
//! # Idea
//!
//! Take off the whole part and turn the rest over: the terms are the quotients of Euclid's
//! algorithm. Going back, each convergent's numerator is its term times the last numerator, plus
//! the one before that, and the same goes for the denominators.
//!
//! # Cost
//!
//! O(log v) terms for a denominator up to v, and O(1) operations for each.

use crate::Integer;
use crate::algebra::Semiring;

/// The terms of `numerator / denominator`, in O(log denominator). The first is the floor, the
/// others are positive, and the last of several is at least 2.
///
/// # Panics
///
/// If `denominator` is not positive.
///
/// # Examples
///
/// ```
/// use muban::math::{continued_fraction, convergents};
///
/// assert_eq!(continued_fraction(355, 113), [3, 7, 16]);
/// assert_eq!(continued_fraction(-7, 3), [-3, 1, 2]);
/// assert!(convergents([3, 7, 16]).eq([(3, 1), (22, 7), (355, 113)]));
///
/// // The square root of 2 is [1; 2, 2, …], and its convergents solve Pell's equation.
/// let terms = std::iter::once(1).chain(std::iter::repeat(2));
/// assert_eq!(convergents(terms).find(|&(x, y)| y > 2 && x * x == 2 * y * y + 1), Some((17, 12)));
/// ```
#[track_caller]
pub fn continued_fraction<T: Integer>(mut numerator: T, mut denominator: T) -> Vec<T> {
    assert!(denominator > T::ZERO, "the denominator must be positive");
    let mut terms = Vec::new();
    while denominator > T::ZERO {
        let (mut whole, mut rest) = (numerator / denominator, numerator % denominator);
        if rest < T::ZERO {
            (whole, rest) = (whole - T::ONE, rest + denominator);
        }
        terms.push(whole);
        (numerator, denominator) = (denominator, rest);
    }
    terms
}

/// The numerator and denominator of each prefix of `terms`, found as they are asked for, in O(1)
/// operations each. For integers they are in lowest terms; `T` may be a `BigInt` or a residue too.
///
/// # Panics
///
/// When it comes to a product or sum that does not fit `T`.
pub fn convergents<T: Semiring, I: IntoIterator<Item = T>>(
    terms: I,
) -> impl Iterator<Item = (T, T)> {
    let (before, last) = ((T::zero(), T::one()), (T::one(), T::zero()));
    Convergents { terms: terms.into_iter(), before, last }
}

/// A type and not a closure, so that an overflow is reported at the caller's loop.
struct Convergents<T, I> {
    terms: I,
    before: (T, T),
    last: (T, T),
}

impl<T: Semiring, I: Iterator<Item = T>> Iterator for Convergents<T, I> {
    type Item = (T, T);

    #[track_caller]
    fn next(&mut self) -> Option<(T, T)> {
        let (term, last) = (self.terms.next()?, self.last.clone());
        let before = std::mem::replace(&mut self.before, last.clone());
        self.last = (term.clone().times(last.0).plus(before.0), term.times(last.1).plus(before.1));
        Some(self.last.clone())
    }
}
