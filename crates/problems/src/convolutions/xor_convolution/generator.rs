use super::solution::MAX_BITS;
use crate::convolutions::sequences::write_mask_tables;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    write_mask_tables(choices, out, MAX_BITS);
}
