use crate::linear::brute::{bit_rows, determinant, line, validate_bits};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    let entries = |row: u64| (0..n).map(|j| row >> j & 1).collect();
    Some(line(&[determinant(&Vec::from_iter(bit_rows(input, n).into_iter().map(entries)), 2)]))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(1..=4096);
    validate_bits(input, n, n);
}
