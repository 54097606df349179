use super::solution::MAX_TERMS;
use crate::polynomials::residues::{parameter, residues};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let f = residues(choices, choices.limit(1 << 19, MAX_TERMS));
    out.line((f.len(), parameter(choices, 9))).words(f);
}
