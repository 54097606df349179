use super::solution::{MAX_ENTRIES, MAX_SIDE};
use crate::linear::bit_matrices::{random_words, write_words};
use crate::linear::matrices::any_sides;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (n, m) = any_sides(choices, MAX_SIDE, choices.limit(1 << 24, MAX_ENTRIES));
    out.line((n, m));
    if m == 0 {
        out.put("\n".repeat(n));
    } else {
        write_words(out, &random_words(choices, n, m), m);
    }
}
