use crate::geometry::brute::{best_pairs, validate_sets};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    best_pairs(input, 1)
}

fn validate(input: &mut Tokens, _: &str) {
    validate_sets(input, 2);
}
