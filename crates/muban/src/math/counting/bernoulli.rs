//! Bernoulli numbers
//!
//! 1, -1/2, 1/6, 0, -1/30, … are the coefficients in the formulas for sums of powers.
//!
//! # Idea
//!
//! B(k) / k! is the coefficient of x^k in x / (e^x - 1), the inverse of the series whose
//! coefficients are 1 / (k + 1)!. At x^k, the sum of e^(ix) over i below n has the sum of i^k / k!.
//! It is also the geometric sum (e^(nx) - 1) / (e^x - 1), which is the series of the Bernoulli
//! numbers times (e^(nx) - 1) / x. That is Faulhaber's formula, for every k at once.
//!
//! # Cost
//!
//! O(k log k) time and O(k) memory for the numbers, or the sums, up to the k-th.

use crate::math::{Binomials, Modular};
use crate::poly::{Poly, convolution};

/// B(0) to B(n), with B(1) = -1/2, in O(n log n).
///
/// # Panics
///
/// If the modulus has a prime factor of at most n + 1, which may divide a denominator.
///
/// # Examples
///
/// ```
/// use muban::math::{self, Mod998244353 as Mint};
///
/// let one = Mint::ONE;
/// assert_eq!(math::bernoulli_numbers::<Mint>(2), [one, -one / 2, one / 6]);
/// // The sums of 0 to 10, and of their squares and cubes.
/// assert_eq!(math::sums_of_powers::<Mint>(11, 3)[1..], [55, 385, 3025].map(Mint::new));
/// ```
#[track_caller]
pub fn bernoulli_numbers<T: Modular>(n: usize) -> Vec<T> {
    let (series, table) = bernoulli_series::<T>(n);
    series.iter().enumerate().map(|(k, &term)| term * table.factorial(k)).collect()
}

/// For each k up to and including `largest`, the sum of i^k over `0..n`, where 0^0 is 1. It costs
/// O(largest · log largest).
///
/// # Panics
///
/// If the modulus has a prime factor of at most `largest` + 1.
#[track_caller]
pub fn sums_of_powers<T: Modular>(n: u64, largest: usize) -> Vec<T> {
    let (series, table) = bernoulli_series::<T>(largest);
    let (n, mut power) = (T::new(n), T::new(1));
    let term = |k: usize| {
        power *= n;
        power * table.inverse_factorial(k + 1)
    };
    let sums = convolution(&series, &(0..=largest).map(term).collect::<Vec<_>>());
    (0..=largest).map(|k| sums[k] * table.factorial(k)).collect()
}

/// x / (e^x - 1) up to x^n, and the factorials up to n + 1.
#[track_caller]
fn bernoulli_series<T: Modular>(n: usize) -> (Poly<T>, Binomials<T>) {
    let len = n.saturating_add(1);
    let Some(table) = Binomials::try_new(len) else {
        panic!("Bernoulli numbers up to B({}) need a modulus whose primes are all above {}", n, len)
    };
    let series: Poly<T> = (1..=len).map(|k| table.inverse_factorial(k)).collect();
    (series.inverse(len).expect("the series starts with 1"), table)
}
