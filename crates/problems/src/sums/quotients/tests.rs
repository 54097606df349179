use crate::testing::{Tokens, problem_tests};
use std::collections::BTreeSet;

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n: u64 = input.read();
    let quotients = BTreeSet::from_iter((1..=n).map(|i| n / i));
    let words = Vec::from_iter(quotients.iter().map(u64::to_string));
    Some(format!("{}\n{}", words.len(), words.join(" ")))
}

fn validate(input: &mut Tokens, _: &str) {
    input.within(1..=1_000_000_000_000_u64);
}
