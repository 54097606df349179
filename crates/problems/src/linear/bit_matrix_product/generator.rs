use super::solution::MAX_SIDE;
use crate::linear::bit_matrices::{random_words, write_words};
use crate::linear::matrices::side;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let [n, m, k] = [(); 3].map(|()| side(choices, 1..=choices.limit(4096, MAX_SIDE)));
    write_words(out.line((n, m, k)), &random_words(choices, n, m), m);
    write_words(out, &random_words(choices, m, k), k);
}
