use crate::counting::brute::residues;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Lists the total of every subset.
fn brute(input: &mut Tokens) -> Option<String> {
    let (n, limit): (usize, u64) = (input.read(), input.read());
    let mut totals = vec![0];
    for weight in input.vec::<u64>(n) {
        totals = totals.iter().flat_map(|&total| [total, total + weight]).collect();
    }
    Some(residues((1..=limit).map(|t| totals.iter().filter(|&&total| total == t).count() as u64)))
}

fn validate(input: &mut Tokens, _: &str) {
    let (n, limit) = (input.within(1..=1_000_000), input.within(1..=500_000));
    input.vec_within(n, 1..=limit);
}
