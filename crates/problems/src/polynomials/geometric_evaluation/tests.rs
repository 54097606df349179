use crate::polynomials::by_hand::{P, spaced, value_at};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m, first, ratio): (_, _, u64, u64) =
        (input.read(), input.read(), input.read(), input.read());
    let f = input.vec(n);
    let points = std::iter::successors(Some(first), |x| Some(x * ratio % P));
    Some(spaced(points.take(m).map(|x| value_at(&f, x))))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.vec_within(2, 1..=1 << 19)[0];
    input.vec_within(2 + n, 0..P);
}
