use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let cases: usize = input.read();
    let answer = |_| {
        let (n, x, y) = (input.read(), input.read(), input.read());
        // Turning every fraction over exchanges the two sides.
        let ((a, b), (d, c)) = (at_most(n, x, y), at_most(n, y, x));
        format!("{a} {b} {c} {d}\n")
    };
    Some((0..cases).map(answer).collect())
}

/// Tries each denominator if there are few. Otherwise adds one bound to the other, in strides of
/// powers of two, while it stays on its side.
fn at_most(n: u128, x: u128, y: u128) -> (u128, u128) {
    if n <= 200 {
        let best = (1..=n).map(|q| (n.min(q * x / y), q));
        return best
            .reduce(|old, new| if new.0 * old.1 > old.0 * new.1 { new } else { old })
            .unwrap();
    }
    let mut ends = [(0, 1), (1, 0)];
    while (ends[0].0 + ends[1].0).max(ends[0].1 + ends[1].1) <= n {
        for side in [0, 1] {
            let (own, other) = (ends[side], ends[1 - side]);
            let moved = (0..).map(|bits| (own.0 + (other.0 << bits), own.1 + (other.1 << bits)));
            let is_allowed =
                |&(p, q): &(u128, u128)| p.max(q) <= n && (p * y <= x * q) == (side == 0);
            ends[side] = moved.take_while(is_allowed).last().unwrap_or(own);
        }
    }
    ends[0]
}

fn validate(input: &mut Tokens, _: &str) {
    let cases: usize = input.within(1..=100_000);
    input.vec_within(3 * cases, 1..=1_000_000_000);
}
