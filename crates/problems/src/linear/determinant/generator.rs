use super::solution::MAX_SIZE;
use crate::linear::matrices::write_square;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    write_square(choices, out, 1..=choices.limit(500, MAX_SIZE));
}
