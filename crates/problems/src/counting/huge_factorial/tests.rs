use crate::counting::brute::{MODULUS, inverse};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Multiplies up from 0!, or divides down from (p - 1)!, which is -1.
fn brute(input: &mut Tokens) -> Option<String> {
    let product = |low: u64, high: u64| {
        (high - low <= 100_000).then(|| (low..high).fold(1, |product, it| product * it % MODULUS))
    };
    let factorial = |n: u64| match n {
        MODULUS.. => Some(0),
        _ => product(1, n + 1).or_else(|| Some(MODULUS - inverse(product(n + 1, MODULUS)?))),
    };
    let count = input.read();
    input.vec(count).into_iter().map(|n| Some(format!("{}\n", factorial(n)?))).collect()
}

fn validate(input: &mut Tokens, _: &str) {
    let count = input.within(1..=5);
    input.vec_within(count, 0..MODULUS);
}
