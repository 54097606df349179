use crate::sums::by_hand::prime_powers;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n: u64 = input.read();
    let phi = |i| prime_powers(i).iter().fold(i, |phi, (prime, _)| phi - phi / prime);
    Some(((1..=n).map(phi).sum::<u64>() % 998_244_353).to_string())
}

fn validate(input: &mut Tokens, _: &str) {
    input.within(1..=10_000_000_000_u64);
}
