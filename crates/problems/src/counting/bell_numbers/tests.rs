use crate::counting::brute::{groupings, residues, validate_last_index as validate};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    Some(residues((0..=input.read()).map(|things| groupings(things).iter().sum())))
}
