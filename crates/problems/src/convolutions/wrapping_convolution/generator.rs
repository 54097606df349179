use super::solution::MAX_LEN;
use crate::convolutions::sequences::two_lengths;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let [a, b] = two_lengths(choices, MAX_LEN).map(|(lengths, len)| {
        choices.hinted_list(lengths, len, |choices, _| choices.value(0..=u64::MAX))
    });
    out.line((a.len(), b.len())).words(a).words(b);
}
