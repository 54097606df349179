use crate::linear::brute::{bit_line, bit_rows, picked, validate_bits};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m, k) = (input.read(), input.read(), input.read());
    let (left, right) = (bit_rows(input, n), bit_rows(input, m));
    Some(left.iter().map(|&row| bit_line(picked(&right, row), k)).collect())
}

fn validate(input: &mut Tokens, _: &str) {
    let [n, m, k] = [(); 3].map(|()| input.within(1..=4096));
    validate_bits(input, n, m);
    validate_bits(input, m, k);
}
