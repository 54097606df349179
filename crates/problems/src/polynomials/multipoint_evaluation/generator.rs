use super::solution::MAX_TERMS;
use crate::polynomials::residues::residues;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let longest = choices.limit(1 << 17, MAX_TERMS);
    let (mut f, points) = (residues(choices, longest), residues(choices, longest));
    let top = f.len() - 1;
    f[top] = f[top].max(choices.limit(1, 0));
    out.line((f.len(), points.len())).words(f).words(points);
}
