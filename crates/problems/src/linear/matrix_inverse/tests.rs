use crate::linear::brute::{PRIME, from_traces, inverse, line, rows, validate_square};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    let (polynomial, multiple) = from_traces(&rows(input, n, n));
    if polynomial[0] == 0 {
        return Some("-1".to_owned());
    }
    let scale = inverse(PRIME - polynomial[0]);
    let scaled = |row: &Vec<u64>| line(&Vec::from_iter(row.iter().map(|x| x * scale % PRIME)));
    Some(multiple.iter().map(scaled).collect())
}

fn validate(input: &mut Tokens, _: &str) {
    validate_square(input, 1);
}
