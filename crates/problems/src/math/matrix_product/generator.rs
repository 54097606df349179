use super::solution::MAX_SIDE;
use crate::linear::matrices::{PRIME, side, write_matrix};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let mut sides = [(); 3].map(|()| side(choices, 1..=choices.limit(1024, MAX_SIDE)));
    let thin: &[usize] =
        choices.shape(&[&[][..], &[1], &[], &[0], &[0, 2], &[2], &[0, 1], &[1, 2]]);
    for (index, side) in sides.iter_mut().enumerate() {
        let hint = if thin.contains(&index) { choices.rng().int(1..=9) } else { *side };
        *side = choices.hinted(1..=*side, hint);
    }
    write_matrix(choices, out.line(sides), (sides[0], sides[1]), PRIME);
    write_matrix(choices, out, (sides[1], sides[2]), PRIME);
}
