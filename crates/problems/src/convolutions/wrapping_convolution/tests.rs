use crate::convolutions::brute::{over_totals, two_lengths};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    Some(over_totals(input, 0, |sum, x, y| sum.wrapping_add(x.wrapping_mul(y))))
}

fn validate(input: &mut Tokens, _: &str) {
    let (n, m) = two_lengths(input);
    input.vec::<u64>(n + m);
}
