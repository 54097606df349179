use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let cases: usize = input.read();
    let answer = |_| {
        let (number, k): (u64, u32) = (input.read(), input.read());
        let fits = |root: &u64| root.checked_pow(k).is_some_and(|power| power <= number);
        let with_bit = |root: u64, bit: u32| Some(root | 1 << bit).filter(fits).unwrap_or(root);
        format!("{}\n", (0..64).rev().fold(0, with_bit))
    };
    Some((0..cases).map(answer).collect())
}

fn validate(input: &mut Tokens, _: &str) {
    for _ in 0..input.within(1..=500_000) {
        input.read::<u64>();
        input.within(1..=64);
    }
}
