use crate::series::by_hand::{P, divided, power, read_series, spaced, times, validate_series};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let f = read_series(input);
    let Some(zeros) = f.iter().position(|&x| x != 0) else { return Some(spaced(f)) };
    if zeros % 2 == 1 || power(f[zeros], P / 2) != 1 {
        return Some("-1".into());
    }
    let (mut g, low) = (vec![0; f.len()], zeros / 2);
    g[low] = root(f[zeros]);
    for n in zeros + 1..f.len() {
        g[n - low] = divided(f[n] + P - times(&g, &g, n + 1)[n], 2 * g[low]);
    }
    // The last ones do not reach the start of the square, so any will do.
    g[f.len() - low..].fill(7);
    Some(spaced(g))
}

/// P - 1 is 119 · 2^23, and 3 generates the group. The first guess is off by an element whose order
/// is a power of two, and that is mended one bit at a time.
fn root(square: u64) -> u64 {
    let inverse = divided(1, square);
    (0..22).fold(power(square, 60), |x, bit| {
        let is_right = power(x * x % P * inverse % P, 1 << (21 - bit)) == 1;
        if is_right { x } else { x * power(3, 119 << bit) % P }
    })
}

fn validate(input: &mut Tokens, _: &str) {
    validate_series(input, 0..=P - 1);
}

#[test]
fn the_checker_takes_every_root_and_nothing_else() {
    let accepts = |input: &str, output: &str| {
        let answer = super::PROBLEM.answer(input.as_bytes()).unwrap();
        super::PROBLEM.check(input.as_bytes(), output.as_bytes(), &answer).is_ok()
    };
    assert!(accepts("3 0 0 4", "0 2 5") && accepts("3 0 0 4", "0 998244351 0"));
    assert!(
        !accepts("3 0 0 4", "0 3 0") && !accepts("3 0 0 4", "0 2") && !accepts("3 0 0 4", "-1")
    );
    assert!(accepts("2 0 1", "-1") && !accepts("2 0 1", "0 0"));
}
