use super::solution::MAX_TERMS;
use crate::polynomials::residues::two_lists;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (outer, mut inner) = two_lists(choices, choices.limit(1 << 17, MAX_TERMS));
    let hint = choices.shape(&[1, 1, 2, 1, inner.len() / 2]);
    let zeros = choices.hinted(1..=inner.len(), hint);
    inner[..zeros].fill(0);
    out.line(outer.len()).words(outer).words(inner);
}
