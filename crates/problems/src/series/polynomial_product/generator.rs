use super::solution::MAX_SIZE;
use crate::random::Choices;
use crate::series::coefficients::LARGEST;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let most = choices.limit(500_000, MAX_SIZE);
    let (mut left, least_leading) = (*choices.scaled(0..=most, 2).0.end(), choices.limit(1, 0));
    let shape = choices.shape(&[0, 1, 2, 3, 4, 5]);
    let factors = choices.list(0..=most, |choices, index| {
        let rng = choices.rng();
        // Linear, mixed, halving, one long among short ones, growing, and mostly constant.
        let hint = match shape {
            0 => 1,
            1 => rng.int(0..=2),
            2 => left.div_ceil(2),
            3 if index == 0 => left / 2,
            3 => index % 2,
            4 => index,
            _ => rng.int(0..8) / 7 * rng.int(0..16),
        };
        let degree = choices.hinted(0..=left, hint);
        left -= degree;
        let least = |power| if power == degree { least_leading } else { 0 };
        Vec::from_iter((0..=degree).map(|power| choices.value(least(power)..=LARGEST)))
    });
    out.line(factors.len()).lines(factors.iter().map(|factor| (factor.len() - 1, factor)));
}
