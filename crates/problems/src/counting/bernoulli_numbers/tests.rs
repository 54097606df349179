use crate::counting::brute::{
    MODULUS, groupings, inverse, residues, validate_last_index as validate,
};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// B(n) is the sum of (-1)^k · k! · S(n, k) / (k + 1).
fn brute(input: &mut Tokens) -> Option<String> {
    Some(residues((0..=input.read()).map(|n| {
        let (mut sum, mut factor) = (0, 1);
        for (next, ways) in (1..).zip(groupings(n)) {
            sum += ways * factor % MODULUS * inverse(next) % MODULUS;
            factor = factor * (MODULUS - next) % MODULUS;
        }
        sum
    })))
}
