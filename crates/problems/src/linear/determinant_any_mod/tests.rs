use crate::linear::brute::{determinant, line, rows};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, modulus) = (input.read(), input.read());
    Some(line(&[determinant(&rows(input, n, n), modulus)]))
}

fn validate(input: &mut Tokens, _: &str) {
    let (n, modulus): (usize, u32) = (input.within(0..=500), input.within(2..=1_000_000_000));
    input.vec_within(n * n, 0..modulus);
}
