use super::solution::MAX_CASES;
use crate::congruences::moduli::{Moduli, Shape::*};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let shapes = [AboveTwos, Prime, SafePrime, AboveSquare];
    let mut moduli = Moduli::new(choices, &shapes, choices.limit(1_000_000_000, u64::MAX));
    let cases = choices.list(choices.limit(1..=100_000, 0..=MAX_CASES), |choices, _| {
        let prime = moduli.prime(choices);
        (choices.value(0..=choices.limit(prime - 1, u64::MAX)), prime)
    });
    out.line(cases.len()).lines(cases);
}
