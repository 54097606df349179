use crate::series::by_hand::{P, raised, spaced};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, exponent) = (input.read(), input.read());
    Some(spaced(raised(&input.vec(n), exponent)))
}

fn validate(input: &mut Tokens, _: &str) {
    let (n, _) = (input.within(1..=500_000), input.within(0..=10u64.pow(18)));
    input.vec_within(n, 0..P);
}
