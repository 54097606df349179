use crate::congruences::by_hand::{SMALL_MODULUS, powers_until_repeat};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let answer = |base: u64, value: u64, modulus: u64| {
        let powers = (modulus <= SMALL_MODULUS).then(|| powers_until_repeat(base, modulus).0)?;
        let first = powers.iter().position(|&power| power == value % modulus);
        Some(format!("{}\n", first.map_or(-1, |exponent| exponent as i64)))
    };
    (0..input.read()).map(|_: usize| answer(input.read(), input.read(), input.read())).collect()
}

fn validate(input: &mut Tokens, _: &str) {
    for _ in 0..input.within(1..=100) {
        let (base, value): (u64, u64) = (input.read(), input.read());
        assert!(base.max(value) < input.within(1..=1_000_000_000));
    }
}
