use crate::counting::brute::{MODULUS, residues, validate_last_index as validate};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Multiplies by one factor at a time.
fn brute(input: &mut Tokens) -> Option<String> {
    let mut terms = vec![1];
    for root in 0..input.read() {
        let padded = [&[0], &terms[..], &[0]].concat();
        terms = padded.windows(2).map(|it| (it[0] + (MODULUS - root) * it[1]) % MODULUS).collect();
    }
    Some(residues(terms))
}
