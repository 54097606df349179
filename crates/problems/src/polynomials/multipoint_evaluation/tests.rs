use crate::polynomials::by_hand::{P, spaced, value_at};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m) = (input.read(), input.read());
    let f = input.vec(n);
    Some(spaced(input.vec(m).into_iter().map(|x| value_at(&f, x))))
}

fn validate(input: &mut Tokens, _: &str) {
    let (n, m) = (input.within(1..=1 << 17), input.within(1..=1 << 17));
    assert_ne!(input.vec_within(n, 0..P).pop(), Some(0));
    input.vec_within(m, 0..P);
}
