use crate::polynomials::by_hand::{P, spaced, through, value_at};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m, start): (usize, u64, u64) = (input.read(), input.read(), input.read());
    let f = through(&Vec::from_iter(0..n as u64), &input.vec(n));
    Some(spaced((start..start + m).map(|x| value_at(&f, x))))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.vec_within(2, 1..=1 << 19)[0];
    input.vec_within(1 + n, 0..P);
}
