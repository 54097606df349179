use crate::sums::by_hand::prime_powers;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n: u64 = input.read();
    Some((1..=n).filter(|&i| prime_powers(i) == [(i, 1)]).count().to_string())
}

fn validate(input: &mut Tokens, _: &str) {
    input.within(1..=100_000_000_000_u64);
}
