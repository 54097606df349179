use crate::testing::{Tokens, problem_tests};
use std::collections::BTreeSet;

problem_tests!();

/// Collects them all.
fn brute(input: &mut Tokens) -> Option<String> {
    let (n, mut found) = (input.read(), BTreeSet::from([vec![]]));
    for element in input.vec::<i32>(n) {
        let longer = Vec::from_iter(found.iter().map(|list| [&list[..], &[element]].concat()));
        found.extend(longer);
    }
    Some((found.len() - 1).to_string())
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(1..=500_000);
    input.vec_within(n, 0..=1_000_000_000);
}
