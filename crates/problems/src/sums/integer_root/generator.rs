use super::solution::{MAX_CASES, MAX_DEGREE};
use crate::random::Choices;
use muban::io::Writer;
use muban::math::iroot;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let most = choices.limit(64, MAX_DEGREE);
    let usual = choices.shape(&[most, 3, 8]);
    let cases = choices.list(choices.limit(1..=500_000, 0..=MAX_CASES), |choices, _| {
        let hint = choices.rng().int(1..=usual);
        let (k, any) = (choices.hinted(1..=most, hint), choices.value(0..=u64::MAX));
        // Floats go wrong at a power and just below it.
        let hint = match choices.rng().int(0..4) {
            below @ (0 | 1) => iroot(any, k).pow(k).saturating_sub(below),
            _ => any,
        };
        (choices.hinted(0..=u64::MAX, hint), k)
    });
    out.line(cases.len()).lines(cases);
}
