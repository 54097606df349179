use super::solution::MAX_TERMS;
use crate::polynomials::residues::{parameter, residues};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let longest = choices.limit(1 << 19, MAX_TERMS);
    let (f, m) = (residues(choices, longest), choices.size(1..=longest));
    out.line((f.len(), m, parameter(choices, 9), parameter(choices, 9))).words(f);
}
