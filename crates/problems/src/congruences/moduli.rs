//! Moduli for generators, in the shapes that are hard for one algorithm or another.

use crate::math::nearby_prime::prime_at_most;
use crate::random::{Choices, Scale};
use muban::math::{is_prime, pow_mod};
use muban::util::Rng;

/// Finding a modulus of a shape takes a search, so a long input repeats this many.
const MOST_SEARCHES: usize = 300;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Any,
    Prime,
    /// A prime 2q + 1 with q prime: the longest logarithms.
    SafePrime,
    /// A prime k · 2^s + 1 with a small k: the longest runs of Tonelli and Shanks.
    AboveTwos,
    /// A prime k · q² + 1 with a large prime q: the longest mending of a q-th root.
    AboveSquare,
    /// A prime power or its double.
    PrimePower,
    /// A product of small primes, with which most bases share one.
    Smooth,
    /// (k + 1)(2k + 1) with both factors prime, which many bases take for a prime.
    Pseudoprime,
}

/// The moduli of one input.
pub(super) struct Moduli {
    shape: Shape,
    most: u64,
    found: Vec<u64>,
}

impl Moduli {
    /// Moduli up to `most`, in one of `shapes`. The scale bounds their bits too.
    pub(super) fn new(choices: &Choices, shapes: &[Shape], most: u64) -> Self {
        let (Scale::AtMost(size) | Scale::Exactly(size)) = choices.scale();
        let most = most.min(u64::MAX >> (61 - size.min(61)));
        Self { shape: choices.shape(shapes), most, found: Vec::new() }
    }

    /// A modulus from 1 up.
    pub(super) fn any(&mut self, choices: &mut Choices) -> u64 {
        if matches!(self.shape, Shape::Any) {
            return choices.value(1..=self.most);
        }
        let rng = choices.rng();
        let hint = if self.found.len() < MOST_SEARCHES {
            self.found.push(search(rng, self.shape, self.most));
            self.found[self.found.len() - 1]
        } else {
            self.found[rng.int(0..MOST_SEARCHES)]
        };
        choices.hinted(1..=self.most, hint)
    }

    pub(super) fn prime(&mut self, choices: &mut Choices) -> u64 {
        prime_at_most(self.any(choices).max(2))
    }
}

/// A residue that is often `base`^`exponent`, since few others may have an answer.
pub(super) fn likely_power(choices: &mut Choices, base: u64, exponent: u64, modulus: u64) -> u64 {
    let any = choices.value(0..=modulus - 1);
    if choices.chance(0.5) { pow_mod(base, exponent, modulus) } else { any }
}

fn search(rng: &mut Rng, shape: Shape, most: u64) -> u64 {
    let top = rng.int(most / 2..=most);
    let above_multiple = |step: u64| {
        (1..=(top - 1) / step).rev().map(|k| k * step + 1).find(|&n| is_prime(n)).unwrap_or(2)
    };
    let doubles_to_prime = |q: &u64| is_prime(*q) && is_prime(2 * q + 1);
    match shape {
        Shape::Any => top,
        Shape::Prime => prime_at_most(top),
        Shape::SafePrime => (2..top / 2).rev().find(doubles_to_prime).map_or(2, |q| 2 * q + 1),
        Shape::AboveTwos => above_multiple(1 << top.ilog2().saturating_sub(7).max(1)),
        Shape::AboveSquare => above_multiple(prime_at_most((top / 64).isqrt().max(2)).pow(2)),
        Shape::PrimePower => {
            let (twice, exponent) = (rng.int(1..=2), rng.int(1..=top.ilog2()));
            let root = 1 << ((top / twice).ilog2() / exponent);
            twice * prime_at_most(rng.int(root / 2..=root).max(2)).pow(exponent)
        }
        Shape::Smooth => (0..64).fold(1, |product: u64, _| {
            product.checked_mul(rng.int(2..=10)).filter(|&n| n <= top).unwrap_or(product)
        }),
        Shape::Pseudoprime => {
            let is_fit = |&p: &u64| is_prime(p) && is_prime(2 * p - 1);
            (2..=(top / 2).isqrt()).rev().find(is_fit).map_or(1, |p| p * (2 * p - 1))
        }
    }
}
