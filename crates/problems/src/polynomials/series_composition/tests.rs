use crate::polynomials::by_hand::{P, spaced, substitute};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    Some(spaced(substitute(&input.vec(n), &input.vec(n))))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(1..=1 << 17);
    assert_eq!(input.vec_within(2 * n, 0..P)[n], 0);
}
