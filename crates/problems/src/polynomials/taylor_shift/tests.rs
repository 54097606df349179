use crate::polynomials::by_hand::{P, spaced, substitute};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, shift) = (input.read(), input.read());
    Some(spaced(substitute(&input.vec(n), &[shift, 1])))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(1..=1 << 19);
    input.vec_within(1 + n, 0..P);
}
