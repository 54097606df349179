use super::solution::MAX_CASES;
use crate::congruences::moduli::{Moduli, Shape::*, likely_power};
use crate::random::Choices;
use muban::io::Writer;
use muban::math::factorize;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let most = choices.limit(1_000_000_000, u64::MAX);
    let mut moduli = Moduli::new(choices, &[AboveSquare, AboveTwos, Prime, SafePrime, Any], most);
    let cases = choices.list(choices.limit(1..=5000, 0..=MAX_CASES), |choices, _| {
        let prime = moduli.prime(choices);
        let any = choices.value(0..=most);
        // Only what the degree shares with p - 1 is hard.
        let mut divisor = 1;
        for (factor, exponent) in factorize(prime - 1) {
            divisor *= factor.pow(choices.rng().int(0..=exponent));
        }
        let hint = if choices.rng().chance(0.6) { divisor } else { any };
        let (degree, root) = (choices.hinted(0..=most, hint), choices.int(0..=prime - 1));
        (degree, likely_power(choices, root, degree, prime), prime)
    });
    out.line(cases.len()).lines(cases);
}
