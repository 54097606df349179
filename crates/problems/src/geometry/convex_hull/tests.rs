use crate::geometry::brute::{Spot, is_between, side, spots, validate_sets};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// A step is on the hull when every point is on its left or on the step itself.
fn brute(input: &mut Tokens) -> Option<String> {
    let mut output = String::new();
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        let points = spots(input, n);
        let is_edge =
            |a, b| a != b && points.iter().all(|&p| side(a, b, p) > 0 || is_between(a, b, p));
        let first = points.iter().copied().max();
        let next = |&a: &Spot| points.iter().copied().find(|&b| is_edge(a, b) && Some(b) != first);
        let hull: Vec<Spot> = std::iter::successors(first, next).collect();
        output += &format!("{}\n", hull.len());
        hull.iter().for_each(|(x, y)| output += &format!("{x} {y}\n"));
    }
    Some(output)
}

fn validate(input: &mut Tokens, _: &str) {
    validate_sets(input, 0);
}
