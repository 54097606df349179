use super::solution::MAX_LEN;
use crate::convolutions::sequences::{convex, two_lengths};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let [a, b] = two_lengths(choices, MAX_LEN).map(|length| convex(choices, length));
    out.line((a.len(), b.len())).words(a).words(b);
}
