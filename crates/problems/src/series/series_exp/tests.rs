use crate::series::by_hand::{P, divided, read_series, spaced, substituted, validate_series};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let factorial = |k| (1..=k).fold(1, |product, factor| product * factor % P);
    Some(spaced(substituted(&read_series(input), |k| divided(1, factorial(k)))))
}

fn validate(input: &mut Tokens, _: &str) {
    validate_series(input, 0..=0);
}
