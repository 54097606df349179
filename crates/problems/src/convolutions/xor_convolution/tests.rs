use crate::convolutions::brute::{over_masks, validate_mask_tables};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    Some(over_masks(input, |i, j| Some(i ^ j)))
}

fn validate(input: &mut Tokens, _: &str) {
    validate_mask_tables(input);
}
