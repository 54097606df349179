//! The square root of a power series
//!
//! A series g with g² = f. It solves the quadratic equations that the generating functions of
//! binary trees and bracket sequences obey.
//!
//! # Idea
//!
//! The lowest term of a square is a square, so it needs an even power and a coefficient with a
//! root. Take that term out, and the rest starts with 1, as does its root. Newton's method doubles
//! what is known: if g is right below x^m, then g + (f - g²) / 2g is right below x^2m. The
//! numerator starts at x^m, so m coefficients of 1 / g are enough, and they are kept from one step
//! to the next. Modulo 2 there is no halving, but there g(x)² is g(x²).
//!
//! # Cost
//!
//! O(n log n) time, about two products of that length, and O(n) memory.

use super::Poly;
use super::inverse::GrowingDivisor;
use super::polynomial::prefix;
use super::spectrum::Spectrum;
use crate::math::{Modular, is_prime, sqrt_mod};

impl<T: Modular> Poly<T> {
    /// The first `len` coefficients of a series whose square is f, or `None` if there is no such
    /// series, in O(n + len log len). Of the two, it is the one with the lesser lowest coefficient.
    ///
    /// # Panics
    ///
    /// If the modulus is not a prime. It may be as small as 2.
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::math::Mod998244353 as Mint;
    /// use muban::poly::Poly;
    ///
    /// // 1 - 2x times the series of the Catalan numbers.
    /// let root = Poly::<Mint>::new([1, -4]).sqrt(6);
    /// assert_eq!(root, Some(Poly::new([1, -2, -2, -4, -10, -28])));
    /// assert_eq!(Poly::<Mint>::new([0, 1]).sqrt(6), None);
    /// ```
    #[track_caller]
    pub fn sqrt(&self, len: usize) -> Option<Self> {
        let prime = T::modulus() as u64;
        assert!(is_prime(prime), "the modulus {} is not a prime", prime);
        let zeros = self.iter().position(|x| x.value() != 0);
        let Some(zeros) = zeros.filter(|_| prime > 2) else {
            let is_square = self.iter().skip(1).step_by(2).all(|x| x.value() == 0);
            return is_square.then(|| Self::new(self.iter().copied().step_by(2)).resized(len));
        };
        let lowest = sqrt_mod(self[zeros].value() as u64, prime).filter(|_| zeros % 2 == 0)?;
        let (shift, scale) = (len.min(zeros / 2), self[zeros].inverse()?);
        let rest: Self = prefix(&self[zeros..], len - shift).iter().map(|&x| x * scale).collect();
        Some((rest.root_from_one(len - shift) * T::new(lowest)).shifted_within(shift, len))
    }

    /// At least `len` coefficients of the root of a series that starts with 1.
    fn root_from_one(&self, len: usize) -> Self {
        let (mut root, mut divisor) = (vec![T::new(1)], GrowingDivisor::new());
        let one_half = T::raw(T::modulus() / 2 + 1);
        while root.len() < len {
            let (half, known) = (root.len(), Spectrum::new(&root, root.len()));
            // The low half of the square is that of f; what is left has come round.
            let mut gap = known.clone().times(&known);
            for (power, term) in gap.iter_mut().enumerate() {
                *term =
                    (self.coefficient(power) + self.coefficient(half + power) - *term) * one_half;
            }
            root.extend(divisor.divide(&gap, known));
        }
        Self(root)
    }
}
