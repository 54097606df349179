use super::solution::MAX_BOUND;
use crate::random::Choices;
use crate::sums::numbers::bound;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    out.line(bound(choices, choices.limit(1..=10_u64.pow(10), 0..=MAX_BOUND)));
}
