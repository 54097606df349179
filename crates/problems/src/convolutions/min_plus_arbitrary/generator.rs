use super::solution::MAX_LEN;
use crate::convolutions::sequences::{MAX_VALUE, convex, two_lengths};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let [first, (lengths, len)] = two_lengths(choices, MAX_LEN);
    let a = convex(choices, first);
    let b = choices.hinted_list(lengths, len, |choices, _| choices.value(0..=MAX_VALUE));
    out.line((a.len(), b.len())).words(a).words(b);
}
