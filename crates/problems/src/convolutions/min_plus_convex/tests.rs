use crate::convolutions::brute::{over_totals, two_lengths, validate_convex};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    Some(over_totals(input, u64::MAX, |least, x, y| least.min(x + y)))
}

fn validate(input: &mut Tokens, _: &str) {
    let (n, m) = two_lengths(input);
    validate_convex(input, n);
    validate_convex(input, m);
}
