use super::solution::{MAX_CASES, MAX_MODULUS};
use crate::congruences::moduli::{Moduli, Shape::*, likely_power};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let shapes = [SafePrime, Smooth, Any, Prime, PrimePower, AboveTwos, Pseudoprime, Any];
    let mut moduli = Moduli::new(choices, &shapes, choices.limit(1_000_000_000, MAX_MODULUS));
    let cases = choices.list(choices.limit(1..=100, 0..=MAX_CASES), |choices, _| {
        let modulus = moduli.any(choices);
        let base = choices.value(0..=choices.limit(modulus - 1, u64::MAX));
        let exponent = choices.value(0..=modulus);
        (base, likely_power(choices, base, exponent, modulus), modulus)
    });
    out.line(cases.len()).lines(cases);
}
