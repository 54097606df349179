use super::solution::MAX_TERMS;
use crate::random::Choices;
use crate::series::coefficients::{LARGEST, late_series};
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let f = late_series(choices, MAX_TERMS);
    let most = choices.limit(10u64.pow(18), u64::MAX);
    let rng = choices.rng();
    let (any, small, period) = (rng.int(0..=most), rng.int(0..30), LARGEST as u64 + rng.int(0..3));
    // A power of two wraps to 0 when it is multiplied by the place of the lowest term.
    let hint = choices.shape(&[any, period, small, 1 << 59, small % 3, most, small]);
    out.line((f.len(), choices.hinted(0..=most, hint))).words(f);
}
