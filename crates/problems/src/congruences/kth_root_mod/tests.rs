use crate::congruences::by_hand::{PromisedPrimes, last_root};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    (0..input.read()).map(|_: usize| last_root(input.read(), input.read(), input.read())).collect()
}

fn validate(input: &mut Tokens, _: &str) {
    let mut primes = PromisedPrimes::default();
    for _ in 0..input.within(1..=5000) {
        input.within(0..=1_000_000_000);
        let value: u64 = input.read();
        assert!(value < primes.read(input, 1_000_000_000));
    }
}
