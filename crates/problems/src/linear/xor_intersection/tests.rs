use crate::linear::brute::{basis_of, line, span};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Lists every xor of both.
fn brute(input: &mut Tokens) -> Option<String> {
    let mut lines = String::new();
    for _ in 0..input.read() {
        let [first, second] = [(); 2].map(|()| {
            let len = input.read();
            span(&input.vec(len))
        });
        let basis = basis_of(&first & &second);
        lines += &format!("{} {}", basis.len(), line(&basis));
    }
    Some(lines)
}

fn validate(input: &mut Tokens, _: &str) {
    for _ in 0..2 * input.within(1..=100_000) {
        let mut by_lowest_bit = [0; 30];
        for _ in 0..input.within(0..=30) {
            let mut rest: u32 = input.within(1..1 << 30);
            while by_lowest_bit[rest.trailing_zeros() as usize] != 0 {
                rest ^= by_lowest_bit[rest.trailing_zeros() as usize];
                assert!(rest != 0, "a list is not independent");
            }
            by_lowest_bit[rest.trailing_zeros() as usize] = rest;
        }
    }
}

#[test]
fn the_checker_takes_any_basis_and_names_each_fault() {
    let (input, answer) = (b"1 3 1 2 4 3 1 2 8", b"2 1 2");
    let verdict = |output: &str| super::PROBLEM.check(input, output.as_bytes(), answer);
    assert_eq!(verdict("2 3 1"), Ok(()));
    for (output, cause) in
        [("1 1", "dimension"), ("2 1 4", "list 2"), ("2 8 1", "list 1"), ("2 3 3", "before it")]
    {
        assert!(verdict(output).unwrap_err().reason.contains(cause), "{output}");
    }
}
