use crate::linear::brute::{bit_line, bit_rows, picked, validate_bits};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Tries every set of rows for each row of the identity.
fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    let rows = bit_rows(input, n);
    let row = |i: usize| (0..1u64 << n).find(|&picks| picked(&rows, picks) == 1u64 << i);
    let lines: Option<String> = (0..n).map(|i| Some(bit_line(row(i)?, n))).collect();
    Some(lines.unwrap_or("-1".to_owned()))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(1..=4096);
    validate_bits(input, n, n);
}
