use crate::series::by_hand::{P, spaced, times};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let product = (0..input.read::<usize>()).fold(vec![1], |product, _| {
        let degree: usize = input.read();
        times(&product, &input.vec(degree + 1), product.len() + degree)
    });
    Some(spaced(product))
}

fn validate(input: &mut Tokens, _: &str) {
    let mut left: usize = 500_000;
    for _ in 0..input.within(0..=500_000) {
        let degree = input.within(0..=left);
        left -= degree;
        input.vec_within(degree, 0..P);
        input.within(1..P);
    }
}
