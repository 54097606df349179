use super::solution::{MAX_CASES, MAX_ROOTS, MODULUS};
use crate::random::Choices;
use crate::sums::numbers::bound;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    // The more cases, the smaller each must be, so the largest input has one.
    let (counts, most) = choices.scaled(choices.limit(1..=10_000, 0..=MAX_CASES), 1);
    let hint = choices.shape(&[1, 1, most, 1, 3, 1, most.isqrt(), 1]);
    let count = choices.hinted(counts, hint) as u64;
    let judged = if count > 1 { 10_u64.pow(10) / count.pow(2) } else { 10_u64.pow(11) };
    let bounds = choices.limit(1..=judged, 0..=(MAX_ROOTS / count.max(1)).pow(2));
    out.line(count);
    for _ in 0..count {
        let n = bound(choices, bounds.clone());
        out.line((n, choices.value(0..=MODULUS - 1), choices.value(0..=MODULUS - 1)));
    }
}
