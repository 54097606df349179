use crate::math::by_hand::is_within_power_of_ten;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let cases: usize = input.read();
    let divide = |_| {
        let (a, b): (u128, u128) = (input.read(), input.read());
        format!("{} {}\n", a / b, a % b)
    };
    Some((0..cases).map(divide).collect())
}

fn validate(input: &mut Tokens, _: &str) {
    let mut digits = 0;
    for _ in 0..input.within(1..=2_000_000) {
        let (a, b) = (input.word(), input.word());
        assert!([a, b].iter().all(|it| is_within_power_of_ten(it, 2_000_000)) && b != "0");
        digits += a.len() + b.len();
    }
    assert!(digits <= 4_000_002);
}
