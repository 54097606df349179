//! Numbers that break trial division.

use super::nearby_prime::prime_at_most;
use crate::random::Choices;

/// A number from 1 to `most`: often 1, a prime, a prime's square, or two primes near the root.
pub(crate) fn tricky_number(choices: &mut Choices, most: u64) -> u64 {
    let any = choices.value(1..=most);
    let rng = choices.rng();
    let root = prime_at_most(any.isqrt().max(2));
    let hint = match rng.int(0..8) {
        0 => rng.int(1..=4),
        1 | 2 => prime_at_most(any.max(2)),
        3 => root * root,
        4 => root * prime_at_most((root - 1).max(2)),
        _ => any,
    };
    choices.hinted(1..=most, hint)
}
