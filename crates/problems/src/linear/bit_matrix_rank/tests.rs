use crate::linear::brute::{bit_rows, span, validate_bits};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m): (usize, usize) = (input.read(), input.read());
    Some(span(&bit_rows(input, if m == 0 { 0 } else { n })).len().ilog2().to_string())
}

fn validate(input: &mut Tokens, _: &str) {
    let [n, m]: [usize; 2] = [(); 2].map(|()| input.within(0..=1 << 24));
    assert!(n * m <= 1 << 24);
    validate_bits(input, n, m);
}
