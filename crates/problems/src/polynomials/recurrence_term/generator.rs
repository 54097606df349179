use super::solution::MAX_TERMS;
use crate::polynomials::residues::two_lists;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (initial, rule) = two_lists(choices, choices.limit(100_000, MAX_TERMS));
    let last = choices.limit(10u64.pow(18), u64::MAX);
    let (any, near) = (choices.rng().int(0..=last), choices.rng().int(0..=2 * rule.len() as u64));
    let hint = choices.shape(&[any, last, near, (1 << 59) - 1, 1 << 59, any >> 40, near / 2]);
    out.line((rule.len(), choices.hinted(0..=last, hint))).words(initial).words(rule);
}
