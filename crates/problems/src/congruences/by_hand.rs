//! The arithmetic that this topic's brute forces and validators share.

use crate::testing::Tokens;
use std::collections::HashSet;

/// The brute forces go through all residues, so they take no larger modulus.
pub(super) const SMALL_MODULUS: u64 = 1 << 14;

/// The powers of `base` from the 0th, up to the first that would repeat, and where that one stands.
pub(super) fn powers_until_repeat(base: u64, modulus: u64) -> (Vec<u64>, usize) {
    let (mut powers, mut is_seen) = (Vec::new(), vec![false; modulus as usize]);
    let mut next = 1 % modulus;
    while !std::mem::replace(&mut is_seen[next as usize], true) {
        powers.push(next);
        next = base % modulus * next % modulus;
    }
    let start = powers.iter().position(|&power| power == next).unwrap();
    (powers, start)
}

pub(super) fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    let times = |a: u64, b: u64| (a as u128 * b as u128 % modulus as u128) as u64;
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(1 % modulus, |power, bit| {
        times(times(power, power), if exponent >> bit & 1 == 1 { base } else { 1 })
    })
}

/// Tries every residue, and gives a line with the last root or -1.
pub(super) fn last_root(degree: u64, value: u64, prime: u64) -> Option<String> {
    let search = || (0..prime).rev().find(|&root| power(root, degree, prime) == value % prime);
    (prime <= SMALL_MODULUS).then(|| format!("{}\n", search().map_or(-1, |root| root as i64)))
}

/// Reads primes. Trial division is too slow for so many, so this is the strong test to twelve bases.
#[derive(Default)]
pub(super) struct PromisedPrimes(HashSet<u64>);

impl PromisedPrimes {
    pub(super) fn read(&mut self, input: &mut Tokens, most: u64) -> u64 {
        let n = input.within(2..=most);
        if self.0.insert(n) {
            let twos = (n - 1).trailing_zeros();
            for base in [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37] {
                let first = power(base, (n - 1) >> twos, n);
                let passes = first == 1 || (0..twos).any(|k| power(first, 1 << k, n) == n - 1);
                assert!(passes || base == n, "{n} is not a prime");
            }
        }
        n
    }
}
