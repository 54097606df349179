use super::solution::MAX_SIZE;
use crate::linear::bit_matrices::write_square;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    write_square(choices, out, choices.limit(4096, MAX_SIZE));
}
