use super::solution::MAX_COUNT;
use crate::congruences::moduli::{Moduli, Shape::*};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let shapes = [Prime, AboveSquare, Any, PrimePower, SafePrime, AboveTwos, Any];
    let mut moduli = Moduli::new(choices, &shapes, choices.limit(10u64.pow(18), u64::MAX));
    let queries = choices.list(choices.limit(1..=100, 0..=MAX_COUNT), |choices, _| {
        if choices.is_wide() { moduli.any(choices) } else { moduli.prime(choices) }
    });
    out.line(queries.len()).lines(queries);
}
