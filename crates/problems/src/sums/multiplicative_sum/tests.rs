use crate::sums::by_hand::prime_powers;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

const MODULUS: u64 = 469_762_049;

fn brute(input: &mut Tokens) -> Option<String> {
    let cases: usize = input.read();
    let answer = |_| {
        let (n, a, b): (u64, u64, u64) = (input.read(), input.read(), input.read());
        let times = |f: u64, (p, e): (u64, u64)| (a * e + b * p) % MODULUS * f % MODULUS;
        let sum: u64 = (1..=n).map(|i| prime_powers(i).into_iter().fold(1, times)).sum();
        format!("{}\n", sum % MODULUS)
    };
    Some((0..cases).map(answer).collect())
}

fn validate(input: &mut Tokens, _: &str) {
    let cases: u64 = input.within(1..=10_000);
    for _ in 0..cases {
        let n: u64 = input.within(1..=100_000_000_000);
        assert!(cases == 1 || cases * cases * n <= 10_000_000_000);
        input.vec_within(2, 0..MODULUS);
    }
}
