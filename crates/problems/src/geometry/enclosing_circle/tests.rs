use crate::geometry::brute::{Spot, side, spots};
use crate::testing::{Tokens, problem_tests};
use std::collections::HashSet;

problem_tests!();

/// The smallest circle is the one that holds all points and stands on a diameter or an acute triangle.
fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    let points = spots(input, n);
    let digits = |power: &dyn Fn(Spot) -> i128| -> Option<String> {
        let digit = |&p: &Spot| (power(p) <= 0).then(|| if power(p) == 0 { '1' } else { '0' });
        points.iter().map(digit).collect()
    };
    let dot = |p: Spot, a: Spot, b: Spot| (a.0 - p.0) * (b.0 - p.0) + (a.1 - p.1) * (b.1 - p.1);
    let mut pairs = points.iter().flat_map(|&a| points.iter().map(move |&b| (a, b)));
    pairs.find_map(|(a, b)| {
        let is_acute = |c| dot(a, b, c).min(dot(b, c, a)).min(dot(c, a, b)) > 0;
        let mut thirds = points.iter().filter(|&&c| side(a, b, c) > 0 && is_acute(c));
        digits(&|p| dot(p, a, b)).or_else(|| {
            thirds.find_map(|&c| {
                let turns = [(a, b, c), (b, c, a), (c, a, b)];
                digits(&|p| turns.iter().map(|&(a, b, c)| dot(p, a, a) * side(p, c, b)).sum())
            })
        })
    })
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(2..=100_000);
    let points: HashSet<Spot> = spots(input, n).into_iter().collect();
    assert_eq!(points.len(), n);
    assert!(points.iter().all(|(x, y)| x.abs().max(y.abs()) <= 10_000));
}
