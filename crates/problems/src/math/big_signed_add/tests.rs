use crate::math::by_hand::is_plain_number;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let cases: usize = input.read();
    Some((0..cases).map(|_| format!("{}\n", input.read::<i128>() + input.read::<i128>())).collect())
}

fn validate(input: &mut Tokens, _: &str) {
    let mut characters = 0;
    for _ in 0..2 * input.within(1..=200_000) {
        let number = input.word();
        let size = number.strip_prefix('-').unwrap_or(number);
        assert!(is_plain_number(size) && size.len() <= 2_000_000 && number != "-0");
        characters += number.len();
    }
    assert!(characters <= 4_000_002);
}
