use super::solution::{MAX_CASES, MAX_VALUE};
use crate::random::Choices;
use crate::sums::numbers::{any_magnitude, ratio};
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let most = choices.limit(1_000_000_000, MAX_VALUE);
    let cases = choices.list(choices.limit(1..=100_000, 0..=MAX_CASES), |choices, _| {
        let ((x, y), any) = (ratio(choices, most), any_magnitude(choices, most));
        let hint = [any, any, x.max(y), x.max(y) - 1][choices.rng().int(0..4)];
        (choices.hinted(1..=most, hint), x, y)
    });
    out.line(cases.len()).lines(cases);
}
