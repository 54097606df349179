use crate::counting::brute::{residues, validate_last_index as validate};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Tries every largest part.
fn brute(input: &mut Tokens) -> Option<String> {
    fn ways(sum: usize, most: usize) -> u64 {
        (1..=most.min(sum)).map(|part| ways(sum - part, part)).sum::<u64>() + u64::from(sum == 0)
    }
    Some(residues((0..=input.read()).map(|sum| ways(sum, sum))))
}
