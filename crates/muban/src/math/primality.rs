//! Miller-Rabin primality test
//!
//! Decides for certain whether a 64-bit number is prime, in about a microsecond.
//!
//! # Idea
//!
//! Write n - 1 as d · 2^s with d odd. If n is prime then a^(n - 1) is 1, and only 1 and -1 square
//! to 1. So a^d is 1, or squaring it fewer than s times passes through -1. A composite number
//! breaks this for most bases a, and searches by computer have found a few fixed bases that
//! together catch every composite number below 2^64.
//!
//! # Cost
//!
//! O(log n) multiplications for each of at most seven bases.

use super::montgomery::Montgomery;
use std::cell::Cell;

pub(super) const SMALL_PRIMES: [u64; 18] =
    [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61];

thread_local! {
    /// Functions that need a prime test their modulus at every call, and it seldom changes.
    static LATEST_PRIME: Cell<u64> = const { Cell::new(2) };
}

/// Whether `n` is prime, in O(log n). 0 and 1 are not.
///
/// # Examples
///
/// ```
/// use muban::math::is_prime;
///
/// assert!(is_prime(998244353) && is_prime(u64::MAX - 58));
/// assert!(!is_prime(1) && !is_prime(561));
/// ```
pub fn is_prime(n: u64) -> bool {
    if let Some(&prime) = SMALL_PRIMES.iter().find(|&prime| n % prime == 0) {
        return n == prime;
    }
    if n < 67 * 67 {
        return n > 1;
    }
    if n == LATEST_PRIME.get() {
        return true;
    }
    // Jaeschke's bases and Sinclair's. All are below the numbers that they test.
    let passes = if n >> 32 == 0 {
        passes_bases(n, [2, 7, 61])
    } else {
        // Nearly every composite number fails the first, so that one goes alone.
        passes_bases(n, [2]) && passes_bases(n, [325, 9375, 28178, 450775, 9780504, 1795265022])
    };
    if passes {
        LATEST_PRIME.set(n);
    }
    passes
}

/// Whether the odd number `n` behaves as a prime would under each base.
fn passes_bases<const N: usize>(n: u64, bases: [u64; N]) -> bool {
    let ring = Montgomery::new(n);
    let (one, twos) = (ring.encode(1), (n - 1).trailing_zeros());
    let mut powers = ring.raise(bases, (n - 1) >> twos);
    let mut has_passed = powers.map(|power| power == one);
    for _ in 0..twos {
        for i in 0..N {
            has_passed[i] |= powers[i] == n - one;
            powers[i] = ring.multiply(powers[i], powers[i]);
        }
    }
    has_passed == [true; N]
}
