use super::solution::{MAX_LEN, MAX_VALUE};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let values = choices.limit(0, -MAX_VALUE)..=MAX_VALUE;
    let elements = choices.trending_values(choices.limit(1..=500_000, 0..=MAX_LEN), values);
    out.line(elements.len()).words(elements);
}
