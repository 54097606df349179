//! Discrete logarithm
//!
//! The least k with a^k ≡ b, under any 64-bit modulus m, whether or not a is coprime to it.
//!
//! # Idea
//!
//! Within 64 steps the powers of a become 0 modulo the primes that a shares with m, so try those
//! exponents, and go on under the rest of m. There the powers repeat with the order of a. Pohlig
//! and Hellman find k modulo each prime power of that order, one digit at a time, and the Chinese
//! remainder theorem joins the parts. A digit in base q takes √q baby steps and √q giant steps.
//!
//! # Cost
//!
//! Two factorisations, and about √q multiplications for the largest prime q in the order of a. That
//! is at most √m, and next to nothing under 998244353 or a power of two. Tables stay below 3 MB.

use super::pohlig_hellman::prime_power_log;
use super::primitive_roots::factorized_order;
use super::reducer::Reducer;
use crate::math::{crt, gcd, inverse_mod};

/// The least k with `base`^k ≡ `value`, or `None` if there is none. 0^0 is 1.
///
/// It takes about √q steps for the largest prime q in the order of `base`, which divides
/// φ(`modulus`): some 20 ms for a q of 10^12, and 20 s for one of 10^18.
///
/// # Panics
///
/// If `modulus` is 0.
///
/// # Examples
///
/// ```
/// use muban::math::discrete_log;
///
/// assert_eq!(discrete_log(3, 13, 17), Some(4));
/// // Modulo 20, the powers of 2 are 1, 2, 4, 8, 16, 12, 4, …
/// assert_eq!(discrete_log(2, 12, 20), Some(5));
/// assert_eq!(discrete_log(2, 6, 20), None);
/// ```
#[track_caller]
pub fn discrete_log(base: u64, value: u64, modulus: u64) -> Option<u64> {
    let ring = Reducer::new(modulus);
    let (value, mut power) = (value % modulus, 1 % modulus);
    let (mut coprime, mut tried) = (modulus, 0);
    while gcd(base, coprime) > 1 {
        if power == value {
            return Some(tried);
        }
        coprime /= gcd(base, coprime);
        (power, tried) = (ring.multiply(base, power), tried + 1);
    }
    if value % (modulus / coprime) != 0 {
        return None;
    }
    let ring = Reducer::new(coprime);
    let rest = ring.multiply(value, inverse_mod(power, coprime)?);
    Some(tried + coprime_log(ring, base % coprime, rest)?)
}

/// The least logarithm to a base that is coprime to the modulus.
fn coprime_log(ring: Reducer, base: u64, value: u64) -> Option<u64> {
    let factors = factorized_order(ring, base);
    let order: u64 = factors.iter().map(|&(prime, exponent)| prime.pow(exponent)).product();
    if ring.pow(value, order) != 1 % ring.modulus() {
        return None;
    }
    let mut remainders = Vec::new();
    for (prime, exponent) in factors {
        let part = prime.pow(exponent);
        let (base, value) = (ring.pow(base, order / part), ring.pow(value, order / part));
        remainders.push((prime_power_log(ring, base, value, prime, exponent)?, part));
    }
    Some(crt(remainders)?.0)
}
