use crate::counting::brute::{trees, validate_graph};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    trees(input, true)
}

fn validate(input: &mut Tokens, _: &str) {
    validate_graph(input, true);
}
