use crate::geometry::brute::spots;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Adds the shortest of all edges that leave the tree, again and again.
fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    let points = spots(input, n);
    let length =
        |u: usize, v: usize| (points[u].0 - points[v].0).abs() + (points[u].1 - points[v].1).abs();
    let (mut tree, mut total, mut edges) = (vec![0], 0, String::new());
    while tree.len() < n {
        let outside = (0..n).filter(|v| !tree.contains(v));
        let leaving = outside.flat_map(|v| tree.iter().map(move |&u| (length(u, v), u, v)));
        let (shortest, u, v) = leaving.min()?;
        tree.push(v);
        total += shortest;
        edges += &format!("{u} {v}\n");
    }
    Some(format!("{total}\n{edges}"))
}

fn validate(input: &mut Tokens, _: &str) {
    let n: usize = input.within(1..=200_000);
    input.vec_within(2 * n, 0..=1_000_000_000);
}
