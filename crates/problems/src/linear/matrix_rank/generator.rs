use super::solution::MAX_ENTRIES;
use crate::linear::matrices::{PRIME, any_sides, write_matrix};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let most = choices.limit(250_000, MAX_ENTRIES);
    let sides = any_sides(choices, most, most);
    write_matrix(choices, out.line(sides), sides, PRIME);
}
