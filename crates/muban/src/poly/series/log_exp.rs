//! The logarithm and the exponential of a power series
//!
//! If f is the exponential generating function of some connected things, exp f is that of the sets
//! of them, and the logarithm leads back. They also turn a long product into a sum.
//!
//! # Idea
//!
//! The derivative of log f is f' / f, so the logarithm is a division and an integral. The
//! exponential solves log g = f by Newton's method: if g is right below x^m, then
//! g + g · (f - log g) is right below x^2m. The difference f - log g is the integral of
//! (f' · g - g') / g, whose numerator starts at x^(m-1). So m coefficients of 1 / g are enough, and
//! they are kept from one step to the next.
//!
//! # Cost
//!
//! O(n log n) time and O(n) memory: about two products of that length for the logarithm, and three
//! for the exponential.

use super::Poly;
use super::inverse::GrowingDivisor;
use super::spectrum::Spectrum;
use crate::math::{Modular, inverses};

impl<T: Modular> Poly<T> {
    /// The first `len` coefficients of the logarithm, in O(len log len).
    ///
    /// # Panics
    ///
    /// If the constant term is not 1, or a positive number below `len` has no inverse. A prime
    /// modulus of at least `len` is always safe.
    #[track_caller]
    pub fn log(&self, len: usize) -> Self {
        assert!(self.coefficient(0) == T::new(1), "a logarithm needs the constant term 1");
        let slope = self.resized(len).derivative();
        let mut log = self.divide_series(&slope, slope.len()).unwrap().integral();
        log.0.truncate(len);
        log
    }

    /// The first `len` coefficients of the exponential, in O(len log len).
    ///
    /// # Panics
    ///
    /// If the constant term is not 0, or a positive number below `len` has no inverse. A prime
    /// modulus of at least `len` is always safe.
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::math::Mod998244353 as Mint;
    /// use muban::poly::Poly;
    ///
    /// // A permutation that is its own inverse is a set of cycles of one or two elements.
    /// let cycles = Poly::new([Mint::ZERO, Mint::ONE, Mint::ONE / 2]);
    /// let involutions = cycles.exp(5);
    /// assert_eq!(involutions[4] * 24, Mint::new(10));
    /// assert_eq!(involutions.log(5), cycles);
    /// ```
    #[track_caller]
    pub fn exp(&self, len: usize) -> Self {
        assert!(self.coefficient(0) == T::raw(0), "an exponential needs the constant term 0");
        let inverses = inverses::<T>(len.saturating_sub(1));
        // Derivatives are multiplied by x, so that no coefficient moves.
        let slope: Vec<T> = (0..len).map(|power| self.coefficient(power) * T::new(power)).collect();
        let (mut exp, mut divisor) = (vec![T::new(1)], GrowingDivisor::new());
        while exp.len() < len {
            let (half, known) = (exp.len(), Spectrum::new(&exp, exp.len()));
            // The low half of this product is the slope of `exp`; what is left has come round.
            let mut excess = Spectrum::new(&slope[..half], half).times(&known);
            (0..half).for_each(|power| excess[power] -= exp[power] * T::new(power));
            let mut gap = divisor.divide(&excess, known);
            gap.truncate(len - half);
            for (term, power) in gap.iter_mut().zip(half..) {
                *term = (*term + slope[power]) * inverses[power];
            }
            let mending = Spectrum::new(&gap, 2 * half).times(&Spectrum::new(&exp, 2 * half));
            exp.extend_from_slice(&mending[..gap.len()]);
        }
        exp.truncate(len);
        Self(exp)
    }
}
