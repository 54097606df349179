//! Numbers for this topic's generators.

use crate::random::{Choices, Scale};
use muban::math::iroot;
use std::ops::RangeInclusive;

/// The n of a sum over 1..=n: up to a hundred times the scale, so that small inputs have some
/// primes. It is often at or just below a place where a root of n, or the number of its quotients,
/// steps up.
pub(super) fn bound(choices: &mut Choices, range: RangeInclusive<u64>) -> u64 {
    let (Scale::AtMost(size) | Scale::Exactly(size)) = choices.scale();
    let (least, most) = range.into_inner();
    let most = if size == usize::MAX {
        most
    } else {
        (size as u64).saturating_mul(100).clamp(least, most)
    };
    let top = match choices.scale() {
        Scale::AtMost(_) => choices.rng().int(least..=most) >> choices.rng().int(0..6),
        Scale::Exactly(_) => most,
    };
    let power = |k| iroot(top, k).pow(k);
    let oblong = power(2) - top.isqrt();
    let (step, below) = choices.shape(&[
        (top, 0),
        (power(2), 1),
        (top, top / 16),
        (oblong, 1),
        (top, 9),
        (power(3), 1),
        (power(2), 0),
        (power(4), 1),
    ]);
    let hint = step.saturating_sub(choices.rng().int(0..=below));
    choices.hinted(least..=most, hint)
}

/// A number in `1..=most` with any number of digits.
pub(super) fn any_magnitude(choices: &mut Choices, most: u64) -> u64 {
    let hint = choices.rng().int(1..=most) >> choices.rng().int(0..=most.ilog2());
    choices.hinted(1..=most, hint)
}

/// Two numbers in `1..=most`. On some, Euclid's algorithm takes many short steps; on some, a long
/// one.
pub(super) fn ratio(choices: &mut Choices, most: u64) -> (u64, u64) {
    let mut hint = (choices.value(1..=most), choices.value(1..=most));
    let longest = choices.shape(&[0, 1, 0, 3, 0, 0, most.isqrt()]);
    if longest > 0 {
        let mut next = (1, 1);
        while next.0 <= most {
            hint = next;
            let steps = choices.rng().int(1..=longest);
            next = (hint.0.saturating_mul(steps).saturating_add(hint.1), hint.0);
        }
        if choices.rng().chance(0.5) {
            hint = (hint.1, hint.0);
        }
    }
    (choices.hinted(1..=most, hint.0), choices.hinted(1..=most, hint.1))
}
