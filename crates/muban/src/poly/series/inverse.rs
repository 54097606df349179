//! The inverse of a power series
//!
//! The series g with f · g = 1. It expands a generating function that is given as a fraction, and
//! the logarithm, the root and the division of polynomials all rest on it.
//!
//! # Idea
//!
//! Newton's method doubles the number of right coefficients. If g is right below x^m, then
//! f · g = 1 + e, where e starts at x^m, and g - g · e is right below x^2m, since its product with
//! f is 1 - e². The low half of f · g is known, so the top of that product may wrap round onto it:
//! transforms of length 2m are enough, and that of g serves twice.
//!
//! # Cost
//!
//! O(n log n) time, less than two products of that length, and O(n) memory.

use super::Poly;
use super::polynomial::prefix;
use super::spectrum::Spectrum;
use crate::math::Modular;

impl<T: Modular> Poly<T> {
    /// The first `len` coefficients of 1 / f, or `None` if the constant term has no inverse, under
    /// any modulus, in O(len log len).
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::math::Mod1000000007 as Mint;
    /// use muban::poly::Poly;
    ///
    /// let fibonacci = Poly::<Mint>::new([1, -1, -1]).inverse(7);
    /// assert_eq!(fibonacci, Some(Poly::new([1, 1, 2, 3, 5, 8, 13])));
    /// assert_eq!(Poly::<Mint>::new([0, 1]).inverse(7), None);
    /// ```
    #[track_caller]
    pub fn inverse(&self, len: usize) -> Option<Self> {
        let mut inverse = vec![self.coefficient(0).inverse()?];
        while inverse.len() < len {
            let size = 2 * inverse.len();
            let known = Spectrum::new(&inverse, size);
            extend_inverse(&mut inverse, &known, Spectrum::new(prefix(self, size), size));
        }
        inverse.truncate(len);
        Some(Self(inverse))
    }

    /// The first `len` coefficients of `numerator` / f. The last of Newton's steps mends the
    /// quotient itself, so half of the inverse is enough.
    pub(in crate::poly) fn divide_series(&self, numerator: &[T], len: usize) -> Option<Self> {
        let (half, size) = (len - len / 2, len.next_power_of_two());
        let spectrum = |coefficients: &[T], len| Spectrum::new(prefix(coefficients, len), size);
        let inverse = spectrum(&self.inverse(half)?, half);
        let mut quotient = spectrum(numerator, half).times(&inverse);
        let mut excess = spectrum(self, len).times(&spectrum(&quotient, half));
        excess.iter_mut().zip(numerator).skip(half).for_each(|(term, &wanted)| *term -= wanted);
        let mending = spectrum(&excess[half..], len - half).times(&inverse);
        quotient.truncate(half);
        quotient.extend(mending[..len - half].iter().map(|&term| -term));
        Some(Self(quotient))
    }
}

/// Doubles the m known coefficients of 1 / f, given their spectrum and that of the first 2m of f,
/// both of size 2m.
pub(super) fn extend_inverse<T: Modular>(
    inverse: &mut Vec<T>,
    known: &Spectrum<T>,
    f: Spectrum<T>,
) {
    let half = inverse.len();
    let mending = Spectrum::new(&f.times(known)[half..], 2 * half).times(known);
    inverse.extend(mending[..half].iter().map(|&term| -term));
}

/// Divides by a series that doubles in length between calls, keeping its inverse up to date.
pub(super) struct GrowingDivisor<T> {
    inverse: Vec<T>,
    spectrum: Spectrum<T>,
}

impl<T: Modular> GrowingDivisor<T> {
    /// For a series that starts with 1.
    pub(super) fn new() -> Self {
        let inverse = vec![T::new(1)];
        Self { spectrum: Spectrum::new(&inverse, 2), inverse }
    }

    /// The first m coefficients of a quotient, from m of the numerator and the spectrum of m of the
    /// divisor, of size m.
    pub(super) fn divide(&mut self, numerator: &[T], divisor: Spectrum<T>) -> Vec<T> {
        let len = numerator.len();
        if len > 1 {
            extend_inverse(&mut self.inverse, &self.spectrum, divisor);
            self.spectrum = Spectrum::new(&self.inverse, 2 * len);
        }
        let mut quotient = Spectrum::new(numerator, 2 * len).times(&self.spectrum);
        quotient.truncate(len);
        quotient
    }
}
