use super::solution::MAX_TERMS;
use crate::polynomials::residues::residues;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let mut f = residues(choices, choices.limit(1 << 17, MAX_TERMS) - 1);
    f[0] = f[0].max(1);
    f.insert(0, 0);
    out.line(f.len()).words(f);
}
