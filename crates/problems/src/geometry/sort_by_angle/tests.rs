use crate::geometry::brute::{Spot, spots};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Above the x axis and below it, the angle rises as x / y falls.
fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    let mut points = spots(input, n);
    points.reverse();
    // Two different fractions differ by at least 10^-18, so 64 bits after the point tell them apart.
    points.sort_by_key(|&(x, y): &Spot| match y {
        0 => (if x < 0 { 2 } else { 0 }, 0),
        _ => (y.signum(), (-x << 64) / y),
    });
    Some(points.iter().map(|(x, y)| format!("{x} {y}\n")).collect())
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(1..=200_000);
    spots(input, n);
}
