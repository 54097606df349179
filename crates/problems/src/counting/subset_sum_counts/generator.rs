use super::solution::{MAX_ITEMS, MAX_TOTAL, MAX_WEIGHT};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let limit = choices.size(1..=choices.limit(500_000, MAX_TOTAL));
    let range = if choices.is_wide() {
        0..=if choices.chance(0.2) { MAX_WEIGHT } else { limit + 1 }
    } else {
        1..=limit
    };
    // Every weight in turn gives the logarithm the most terms.
    let is_each = choices.shape(&[true, false, false]);
    let weights = choices.list(choices.limit(1..=1_000_000, 0..=MAX_ITEMS), |choices, index| {
        if is_each {
            choices.hinted(range.clone(), index % limit + 1)
        } else {
            choices.value(range.clone())
        }
    });
    out.line((weights.len(), limit)).words(weights);
}
