use crate::convolutions::brute::{gcd, over_numbers, validate_number_tables};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    Some(over_numbers(input, gcd))
}

fn validate(input: &mut Tokens, _: &str) {
    validate_number_tables(input);
}
