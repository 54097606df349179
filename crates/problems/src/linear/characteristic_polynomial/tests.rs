use crate::linear::brute::{from_traces, line, rows, validate_square};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    Some(line(&from_traces(&rows(input, n, n)).0))
}

fn validate(input: &mut Tokens, _: &str) {
    validate_square(input, 0);
}
