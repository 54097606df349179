use crate::math::by_hand::spaced;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m, k): (usize, usize, usize) = (input.read(), input.read(), input.read());
    let (left, right): (Vec<u128>, Vec<u128>) = (input.vec(n * m), input.vec(m * k));
    let entry =
        |at: usize| (0..m).map(|x| left[at / k * m + x] * right[x * k + at % k]).sum::<u128>();
    let product: Vec<u128> = (0..n * k).map(|at| entry(at) % 998_244_353).collect();
    Some(product.chunks(k).map(|row| spaced(row) + "\n").collect())
}

fn validate(input: &mut Tokens, _: &str) {
    let sides: Vec<usize> = input.vec_within(3, 1..=1024);
    input.vec_within(sides[1] * (sides[0] + sides[2]), 0..998_244_353);
}
