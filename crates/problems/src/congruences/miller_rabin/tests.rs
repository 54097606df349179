use crate::math::by_hand::is_prime;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let count = input.read();
    let answer = |n: u64| (n < 1 << 40).then(|| if is_prime(n) { "Yes\n" } else { "No\n" });
    input.vec(count).into_iter().map(answer).collect()
}

fn validate(input: &mut Tokens, _: &str) {
    let count = input.within(1..=100_000);
    input.vec_within(count, 1..=10u64.pow(18));
}
