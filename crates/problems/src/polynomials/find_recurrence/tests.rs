use crate::polynomials::by_hand::{P, eliminate, spaced};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    let terms: Vec<u64> = input.vec(n);
    let rule = (0..=n).find_map(|order| {
        let equation = |i: usize| (1..=order).chain([0]).map(|back| terms[i - back]).collect();
        eliminate((order..n).map(equation).collect(), order)
    })?;
    Some(format!("{}\n{}", rule.len(), spaced(rule)))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(0..=10_000);
    input.vec_within(n, 0..P);
}
