//! Sums over the primes
//!
//! The number of the primes up to n, their sum, or the sum of any completely multiplicative
//! function over them, without listing them. It is Lucy's sieve, and the first half of Min_25's.
//!
//! # Idea
//!
//! Run the sieve of Eratosthenes on sums. Let S(v) add g over the numbers in 2..=v that are not
//! crossed out yet. The prime p crosses out p · k for each k from p to v / p that is still there,
//! so S(v) loses g(p) · (S(v / p) - S(p - 1)) if v ≥ p². Starting from n, only quotients of n
//! occur.
//!
//! # Cost
//!
//! O(n^(3/4) / log n) time and O(√n) memory.

use super::QuotientTable;
use super::sifting::{Term, sift};
use crate::algebra::Ring;
use crate::math::LinearSieve;

/// For each quotient v of `n`, the sum of g(p) over the primes p ≤ v, in O(n^(3/4) / log n).
///
/// `prefix(v)` is g(1) + … + g(v), and is asked once for each quotient. g must be completely
/// multiplicative, as a power is: g(1) = 1, and g(ab) = g(a) · g(b) for all a and b.
///
/// # Panics
///
/// If `n` is past 10^15, `prefix(1)` is not 1, or a sum on the way does not fit `T`.
///
/// # Examples
///
/// ```
/// use muban::math::{prime_count, prime_sums};
///
/// let counts = prime_sums(100, |v| v);
/// assert_eq!((counts[100], counts[50], counts[7]), (25, 15, 4));
/// assert_eq!(prime_sums(100, |v| v * (v + 1) / 2)[100], 1060);
/// assert_eq!(prime_count(1_000_000_000), 50_847_534);
/// ```
#[track_caller]
pub fn prime_sums<T: Ring + Copy + PartialEq>(
    n: u64,
    prefix: impl FnMut(u64) -> T,
) -> QuotientTable<T> {
    let mut sums = QuotientTable::new(n, T::zero(), prefix);
    assert!(n == 0 || sums.values[1] == T::one(), "the prefix sums must start with g(1) = 1");
    for sum in &mut sums.values[1..] {
        *sum = sum.minus(T::one());
    }
    for &prime in LinearSieve::new(sums.root as usize).primes() {
        let base = sums.values[prime as usize - 1];
        let scale = sums.values[prime as usize].minus(base);
        sift::<T, false>(&mut sums, prime as u64, &[Term { scale, base, shift: T::zero() }]);
    }
    sums
}
