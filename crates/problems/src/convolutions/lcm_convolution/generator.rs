use super::solution::MAX_LEN;
use crate::convolutions::sequences::write_number_tables;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    write_number_tables(choices, out, MAX_LEN);
}
