//! Logarithms to a base whose order is a power of a prime q, one digit in base q at a time.

use super::logarithm_rho::rho_log;
use super::reducer::Reducer;
use crate::util::FastMap;

/// The least k with `base`^k ≡ `value`. The order of `base` is `prime`^`exponent`, with a positive
/// exponent, and that of `value` divides it.
pub(super) fn prime_power_log(
    ring: Reducer,
    base: u64,
    mut value: u64,
    prime: u64,
    exponent: u32,
) -> Option<u64> {
    // φ(m) holds so large a prime only once, so all numbers of that order are powers of the base.
    if prime >> 32 != 0 {
        return Some(rho_log(ring, base, value, prime));
    }
    let order = prime.pow(exponent);
    let digits = BabySteps::new(ring, ring.pow(base, order / prime), prime);
    let (mut log, mut place, mut undo) = (0, 1, ring.pow(base, order - 1));
    while place < order {
        // The lower digits are divided out, and this power wipes out the higher ones.
        let digit = digits.log(ring.pow(value, order / place / prime))?;
        value = ring.multiply(value, ring.pow(undo, digit));
        (log, place, undo) = (log + digit * place, place * prime, ring.pow(undo, prime));
    }
    Some(log)
}

/// Baby-step giant-step: a logarithm is i · stride + j, and the powers j are in a table.
struct BabySteps {
    ring: Reducer,
    exponents: FastMap<u64, u64>,
    stride: u64,
    /// The base to the power -stride.
    giant_step: u64,
}

impl BabySteps {
    fn new(ring: Reducer, base: u64, order: u64) -> Self {
        let stride = (order as f64).sqrt() as u64 + 1;
        let powers = std::iter::successors(Some(1), |&power| Some(ring.multiply(power, base)));
        let mut exponents = FastMap::default();
        exponents.reserve(stride as usize);
        exponents.extend(powers.zip(0..stride));
        Self { ring, exponents, stride, giant_step: ring.pow(base, order - stride) }
    }

    fn log(&self, mut value: u64) -> Option<u64> {
        for strides in 0..self.stride {
            if let Some(exponent) = self.exponents.get(&value) {
                return Some(strides * self.stride + exponent);
            }
            value = self.ring.multiply(value, self.giant_step);
        }
        None
    }
}
