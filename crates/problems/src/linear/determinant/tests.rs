use crate::linear::brute::{PRIME, determinant, line, rows, validate_square};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    Some(line(&[determinant(&rows(input, n, n), PRIME)]))
}

fn validate(input: &mut Tokens, _: &str) {
    validate_square(input, 1);
}
