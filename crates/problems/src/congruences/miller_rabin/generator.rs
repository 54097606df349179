use super::solution::MAX_COUNT;
use crate::congruences::moduli::{Moduli, Shape::*};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let shapes = [Prime, Pseudoprime, Any, AboveTwos, PrimePower, Any, Any];
    let mut moduli = Moduli::new(choices, &shapes, choices.limit(10u64.pow(18), u64::MAX));
    let numbers =
        choices.list(choices.limit(1..=100_000, 0..=MAX_COUNT), |choices, _| moduli.any(choices));
    out.line(numbers.len()).lines(numbers);
}
