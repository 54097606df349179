//! The product of many polynomials
//!
//! Expands a product such as (1 + a₁x)(1 + a₂x)…, whose coefficients count the ways to choose one
//! term from each factor.
//!
//! # Idea
//!
//! Multiplying from left to right drags an ever longer product through every step. Instead,
//! multiply factors of about the same length, as a merge sort does with its runs: keep a stack of
//! products, each of at least twice the degree of the next. A coefficient then takes part in O(log n)
//! multiplications, since its polynomial grows by a constant factor in nearly every one.
//!
//! # Cost
//!
//! O(k + n log² n) time and O(n) memory, for k factors of total degree n.

use super::Poly;
use super::spectrum::Spectrum;
use crate::math::Modular;
use crate::poly::convolution::convolution;
use std::iter::Product;

/// The product of polynomials or references to them, in O(k + n log² n) for k factors of total
/// degree n. The product of none is 1.
///
/// # Examples
///
/// ```
/// use muban::math::Mod998244353 as Mint;
/// use muban::poly::Poly;
///
/// let rising: Poly<Mint> = (1..=3).map(|a| Poly::new([a, 1])).product();
/// assert_eq!(rising, Poly::new([6, 11, 6, 1]));
/// ```
impl<T: Modular> Product for Poly<T> {
    fn product<I: Iterator<Item = Self>>(factors: I) -> Self {
        let (mut stack, mut scale) = (Vec::<Self>::new(), Self(vec![T::new(1)]));
        for mut factor in factors {
            if factor.len() <= 1 {
                scale *= factor;
                continue;
            }
            // The much shorter products join one another first, and meet the new factor only once.
            while stack.len() > 1 && stack[stack.len() - 2].len() < factor.len() {
                let joined = multiply(&stack.pop().unwrap(), &stack.pop().unwrap());
                stack.push(joined);
            }
            while stack.last().is_some_and(|top| top.len() - 1 < 2 * (factor.len() - 1)) {
                factor = multiply(&factor, &stack.pop().unwrap());
            }
            stack.push(factor);
        }
        stack.iter().rfold(scale, |product, factor| multiply(&product, factor))
    }
}

impl<'a, T: Modular> Product<&'a Self> for Poly<T> {
    fn product<I: Iterator<Item = &'a Self>>(factors: I) -> Self {
        factors.cloned().product()
    }
}

/// A convolution, at half the size where the degree is a power of two.
#[track_caller]
fn multiply<T: Modular>(a: &[T], b: &[T]) -> Poly<T> {
    if a.len().min(b.len()) <= 16 || !(a.len() + b.len() - 2).is_power_of_two() {
        return Poly(convolution(a, b));
    }
    // Only the leading term comes round, and it is easy to find.
    let (degree, leading) = (a.len() + b.len() - 2, a[a.len() - 1] * b[b.len() - 1]);
    let mut product = Spectrum::new(a, degree).times(&Spectrum::new(b, degree));
    product[0] -= leading;
    product.push(leading);
    Poly(product)
}
