//! Pollard's rho for logarithms, which needs no table and so serves orders of any size.
//!
//! A walk multiplies by one of a few random numbers base^a · value^b, chosen by where it stands.
//! After about √order steps it goes round a cycle. The factors along the cycle multiply to 1, so
//! their exponents add up to an equation A + B · log ≡ 0.

use super::reducer::Reducer;
use crate::math::inverse_mod;
use crate::util::Rng;

/// With this many factors to choose from, the walk is as good as a random one.
const JUMPS: usize = 32;

/// The logarithm of a power of `base`, whose `order` is a prime.
pub(super) fn rho_log(ring: Reducer, base: u64, value: u64, order: u64) -> u64 {
    let (logs, mut rng) = (Reducer::new(order), Rng::new(0));
    loop {
        let exponents = [(); JUMPS].map(|()| [rng.bits() % order, rng.bits() % order]);
        let jumps = exponents.map(|[a, b]| ring.multiply(ring.pow(base, a), ring.pow(value, b)));
        let counts = jumps_on_cycle(ring, &jumps);
        let total = |side: usize| {
            let terms = (0..JUMPS).map(|i| logs.multiply(counts[i], exponents[i][side]) as u128);
            (terms.sum::<u128>() % order as u128) as u64
        };
        if let Some(inverse) = inverse_mod(total(1), order) {
            return logs.multiply(order - total(0), inverse);
        }
    }
}

/// How often each jump is taken in one round of the walk's cycle, which is found in Brent's way.
fn jumps_on_cycle(ring: Reducer, jumps: &[u64; JUMPS]) -> [u64; JUMPS] {
    let (mut runner, mut patience) = (1u64, 1u64);
    loop {
        let (anchor, mut counts) = (runner, [0; JUMPS]);
        for _ in 0..patience {
            // The low bits alone would not do: under an even modulus they may never change.
            let choice = (runner.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 59) as usize % JUMPS;
            counts[choice] += 1;
            runner = ring.multiply(runner, jumps[choice]);
            if runner == anchor {
                return counts;
            }
        }
        patience *= 2;
    }
}
