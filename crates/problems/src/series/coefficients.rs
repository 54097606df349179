//! Inputs of the problems on one or two series.

use crate::random::Choices;
use std::ops::RangeInclusive;

pub(super) const LARGEST: u32 = 998_244_352;

/// Up to 500,000 coefficients, or `wide`, with the first in `first`. They may be nearly all 0, or
/// end in a long run of zeros.
pub(super) fn series(choices: &mut Choices, first: RangeInclusive<u32>, wide: usize) -> Vec<u32> {
    let longest = choices.limit(500_000, wide);
    let (density, degree) = choices.shape(&[
        (1.0, usize::MAX),
        (1.0, usize::MAX),
        (0.1, usize::MAX),
        (1.0, usize::MAX),
        (1.0, 2),
    ]);
    choices.list(1..=longest, |choices, power| {
        let is_zero = power > degree || !choices.rng().chance(density);
        match power {
            0 => choices.value(first.clone()),
            _ if is_zero => choices.hinted(0..=LARGEST, 0),
            _ => choices.value(0..=LARGEST),
        }
    })
}

/// A [`series`] whose lowest term may come late, or never.
pub(super) fn late_series(choices: &mut Choices, wide: usize) -> Vec<u32> {
    let mut terms = series(choices, 0..=LARGEST, wide);
    let (len, anywhere) = (terms.len(), choices.rng().int(0..=terms.len()));
    let hint = choices.shape(&[0, 0, 2, 1, anywhere, 0, anywhere & !1, len - 1]);
    terms[..choices.hinted(0..=len, hint)].fill(0);
    terms
}
