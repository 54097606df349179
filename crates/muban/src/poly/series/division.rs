//! Division of polynomials
//!
//! The quotient and the remainder, as in long division but in the time of a few products.
//!
//! # Idea
//!
//! Write f = q · g + r with every list of coefficients backwards. The remainder then lies past all
//! the terms of the quotient, so the reversed q is the start of the power series f / g, both
//! reversed. Then r is f - q · g. It is shorter than g, so that product may be taken modulo
//! x^k - 1 for any k of at least the degree of g.
//!
//! # Cost
//!
//! O(n log n) time and O(n) memory.

use super::Poly;
use super::spectrum::{Spectrum, wrapped};
use crate::math::Modular;

/// Up to this length of the divisor or the quotient, long division is faster.
const FEW_TERMS: usize = 16;

impl<T: Modular> Poly<T> {
    /// The quotient q and the remainder r, with f = q · `divisor` + r and r of a lower degree than
    /// the divisor, under any modulus, in O(n log n). Neither has trailing zeros.
    ///
    /// # Panics
    ///
    /// If the divisor is 0, or its highest coefficient that is not 0 has no inverse.
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::math::Mod998244353 as Mint;
    /// use muban::poly::Poly;
    ///
    /// // x³ + 5 = (x² + x + 1)(x - 1) + 6
    /// let (f, g) = (Poly::<Mint>::new([5, 0, 0, 1]), Poly::new([-1, 1]));
    /// assert_eq!(f.div_rem(&g), (Poly::new([1, 1, 1]), Poly::new([6])));
    /// assert_eq!(&f / &g * &g + &f % &g, f);
    /// ```
    #[track_caller]
    pub fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        let quotient = self.quotient(divisor);
        let (g, degree) = (divisor.significant(), divisor.degree().unwrap_or(0));
        let mut rest = if quotient.len() <= FEW_TERMS {
            self - &quotient * divisor
        } else {
            let size = degree.next_power_of_two();
            let product = Spectrum::new(&quotient, size).times(&Spectrum::new(g, size));
            Self(wrapped(self, size).into_owned()) - Self(product)
        };
        rest.0.truncate(degree);
        rest.0.truncate(rest.significant().len());
        (quotient, rest)
    }

    #[track_caller]
    pub(super) fn quotient(&self, divisor: &Self) -> Self {
        let (f, degree) = (self.significant(), divisor.degree().unwrap_or(0));
        let scale = divisor.coefficient(degree).inverse();
        let scale = scale.expect("the divisor is 0, or its leading coefficient has no inverse");
        let len = f.len().saturating_sub(degree);
        let [mut quotient, g] = [f, divisor.significant()]
            .map(|terms| terms.iter().rev().take(len).copied().collect::<Self>());
        if g.len() <= FEW_TERMS {
            for i in 0..len {
                let known = (1..g.len().min(i + 1)).map(|j| g[j] * quotient[i - j]);
                quotient[i] = known.fold(quotient[i], T::sub) * scale;
            }
        } else {
            quotient = g.divide_series(&quotient, len).unwrap();
        }
        quotient.reverse();
        quotient
    }
}
