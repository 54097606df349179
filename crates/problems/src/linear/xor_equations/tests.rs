use crate::linear::brute::{basis_of, bit_line, bit_rows, validate_bits};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Tries every vector.
fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m) = (input.read(), input.read());
    let (rows, right) = (bit_rows(input, n), bit_rows(input, 1)[0]);
    let image =
        |x: u64| (0..n).map(|i| u64::from((rows[i] & x).count_ones() % 2) << i).sum::<u64>();
    let Some(solution) = (0..1u64 << m).rfind(|&x| image(x) == right) else {
        return Some("-1".to_owned());
    };
    let basis = basis_of((0..1u64 << m).filter(|&x| image(x) == 0));
    let lines: String = [solution].iter().chain(&basis).map(|&x| bit_line(x, m)).collect();
    Some(format!("{}\n{lines}", basis.len()))
}

fn validate(input: &mut Tokens, _: &str) {
    let (n, m) = (input.within(1..=4096), input.within(1..=4096));
    validate_bits(input, n, m);
    validate_bits(input, 1, n);
}

#[test]
fn the_checker_takes_any_basis_and_names_each_fault() {
    let (input, answer) = (b"1 3 111 1", b"2 100 110 101");
    let verdict = |output: &str| super::PROBLEM.check(input, output.as_bytes(), answer);
    assert_eq!(verdict("2 111 011 110"), Ok(()));
    for (output, cause) in [
        ("-1", "dimension"),
        ("2 110 110 101", "breaks equation 1"),
        ("2 100 110 001", "vector 2 does not give 0"),
        ("2 100 110 110", "not independent"),
    ] {
        assert!(verdict(output).unwrap_err().reason.contains(cause), "{output}");
    }
}
