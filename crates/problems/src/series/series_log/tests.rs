use crate::series::by_hand::{P, divided, read_series, spaced, substituted, validate_series};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let mut f = read_series(input);
    f[0] = 0;
    let sign = |k: u64| if k % 2 == 1 { 1 } else { P - 1 };
    Some(spaced(substituted(&f, |k| if k == 0 { 0 } else { divided(sign(k), k) })))
}

fn validate(input: &mut Tokens, _: &str) {
    validate_series(input, 1..=1);
}
