use crate::polynomials::by_hand::{P, spaced, through};
use crate::testing::{Tokens, problem_tests};
use std::collections::HashSet;

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    Some(spaced(through(&input.vec(n), &input.vec(n))))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(1..=1 << 17);
    assert_eq!(HashSet::<u64>::from_iter(input.vec_within(n, 0..P)).len(), n);
    input.vec_within(n, 0..P);
}
