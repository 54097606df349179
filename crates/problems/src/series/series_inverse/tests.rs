use crate::series::by_hand::{P, divided, read_series, spaced, validate_series};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let f = read_series(input);
    let mut g = vec![divided(1, f[0])];
    for n in 1..f.len() {
        let sum: u64 = (1..=n).map(|k| f[k] * g[n - k] % P).sum();
        g.push((P - sum % P) * g[0] % P);
    }
    Some(spaced(g))
}

fn validate(input: &mut Tokens, _: &str) {
    validate_series(input, 1..=P - 1);
}
