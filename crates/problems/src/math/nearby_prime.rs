//! Primes for generators.

use muban::math::is_prime;

/// The greatest prime up to `limit`, which must be at least 2.
pub(crate) fn prime_at_most(limit: u64) -> u64 {
    (2..=limit).rev().find(|&n| is_prime(n)).expect("2 is a prime")
}
