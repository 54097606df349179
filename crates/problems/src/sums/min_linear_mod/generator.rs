use super::solution::{MAX_CASES, MAX_VALUE};
use crate::random::Choices;
use crate::sums::numbers::{any_magnitude, ratio};
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let most = choices.limit(1_000_000_000, MAX_VALUE);
    let cases = choices.list(choices.limit(1..=100_000, 0..=MAX_CASES), |choices, _| {
        // With n near m, the answer would nearly always be 0.
        let n = any_magnitude(choices, most as u64) as i64;
        let (p, q) = ratio(choices, most as u64);
        let (m, slope) = (p.max(q) as i64, p.min(q) as i64);
        let values = choices.limit(0..=m - 1, -most..=most);
        let sign = choices.limit(1, if slope % 2 == 0 { 1 } else { -1 });
        [n, m, choices.hinted(values.clone(), sign * slope), choices.value(values)]
    });
    out.line(cases.len()).lines(cases);
}
