use super::solution::MAX_CASES;
use crate::congruences::moduli::{Moduli, Shape::*};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let most = choices.limit(1_000_000_000, u64::MAX);
    let mut moduli = Moduli::new(choices, &[SafePrime, Smooth, Any, PrimePower, Prime, Any], most);
    let cases = choices.list(choices.limit(1..=1000, 0..=MAX_CASES), |choices, _| {
        // Low towers of small numbers are where Euler's theorem does not hold yet.
        let mut often_small = || {
            let most = if choices.chance(0.6) { most } else { 5 };
            choices.value(0..=most)
        };
        (often_small(), often_small(), moduli.any(choices))
    });
    out.line(cases.len()).lines(cases);
}
