//! The Min_25 sieve
//!
//! The prefix sums of a multiplicative function, from its values at prime powers and its sums over
//! the primes. Where f(p) is a polynomial in p, [`prime_sums`](super::prime_sums) gives those.
//!
//! # Idea
//!
//! Start from the sums over the primes, and bring the composites back by their least prime factor
//! p, from the greatest down. Such a number is p^(e + 1), or p^e times a number whose factors are
//! all above p. Those are what the table S holds by now, less the primes up to p. So S(v) gains
//! f(p^e) · (S(v / p^e) - S(p)) + f(p^(e + 1)) for each e ≥ 1 with p^(e + 1) ≤ v.
//!
//! # Cost
//!
//! O(n^(3/4) / log n) time and O(√n) memory.

use super::QuotientTable;
use super::sifting::{Term, sift};
use crate::algebra::Ring;
use crate::math::LinearSieve;

/// For each quotient v of `n`, f(1) + … + f(v), in O(n^(3/4) / log n).
///
/// f must be multiplicative: f(1) = 1, and f(ab) = f(a) · f(b) for coprime a and b.
/// `over_primes(v)` is the sum of f(p) over the primes p ≤ v, and is asked once for each quotient.
/// `at_power(p, e)` is f(p^e), and is asked once for each p ≤ √n and e ≥ 1 with p^e ≤ n.
///
/// # Panics
///
/// If `n` is past 10^15, `over_primes(1)` is not 0, or a sum on the way does not fit `T`.
///
/// # Examples
///
/// The sum of the divisors is p + 1 at a prime:
///
/// ```
/// use muban::math::{multiplicative_sums, prime_sums};
///
/// let n = 100;
/// let (counts, sums) = (prime_sums(n, |v| v), prime_sums(n, |v| v * (v + 1) / 2));
/// let at_power = |p: u64, e: u32| (p.pow(e + 1) - 1) / (p - 1);
/// let sigma = multiplicative_sums(n, |v| sums[v] + counts[v], at_power);
/// assert_eq!((sigma[n], sigma[4]), (8299, 1 + 3 + 4 + 7));
/// ```
#[track_caller]
pub fn multiplicative_sums<T: Ring + Copy + PartialEq>(
    n: u64,
    over_primes: impl FnMut(u64) -> T,
    mut at_power: impl FnMut(u64, u32) -> T,
) -> QuotientTable<T> {
    let mut sums = QuotientTable::new(n, T::zero(), over_primes);
    assert!(n == 0 || sums.values[1] == T::zero(), "the sum over the primes up to 1 must be 0");
    let mut terms = Vec::new();
    for &prime in LinearSieve::new(sums.root as usize).primes().iter().rev() {
        let (prime, base) = (prime as u64, sums.values[prime as usize]);
        let mut scale = at_power(prime, 1);
        terms.clear();
        for exponent in 2..=n.ilog(prime) {
            let shift = at_power(prime, exponent);
            terms.push(Term { scale, base, shift });
            scale = shift;
        }
        sift::<T, true>(&mut sums, prime, &terms);
    }
    for sum in &mut sums.values[1..] {
        *sum = sum.plus(T::one());
    }
    sums
}
