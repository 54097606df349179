use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let cases: usize = input.read();
    let answer = |_| format!("{}\n", least(input.read(), input.read(), input.read(), input.read()));
    Some((0..cases).map(answer).collect())
}

/// Term by term if there are few. Otherwise among the first and those just after a wrap, which are
/// a progression modulo a. A steep one is read backwards.
fn least(n: i128, m: i128, a: i128, b: i128) -> i128 {
    let (a, b) = (a.rem_euclid(m), b.rem_euclid(m));
    let last = a * (n - 1) + b;
    if n <= 50 {
        (0..n).map(|x| (a * x + b) % m).min().unwrap()
    } else if last < m {
        b
    } else if 2 * a > m {
        least(n, m, -a, last)
    } else {
        b.min(least(last / m, a, -m, b - m))
    }
}

fn validate(input: &mut Tokens, _: &str) {
    for _ in 0..input.within(1..=100_000) {
        let m = input.vec_within(2, 1..=1_000_000_000)[1];
        input.vec_within(2, 0..m);
    }
}
