use crate::linear::brute::{PRIME, line, rows};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// The 2 × 2 minors through an entry that is not zero have a rank that is one less.
fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m) = (input.read(), input.read());
    let (mut rows, mut rank) = (rows(input, n, m), 0);
    while let Some(last) = rows.pop() {
        let Some(lead) = last.iter().rposition(|&x| x != 0) else { continue };
        for row in &mut rows {
            let minor = |j: usize| (row[j] * last[lead] + (PRIME - row[lead]) * last[j]) % PRIME;
            *row = (0..m).map(minor).collect();
        }
        rank += 1;
    }
    Some(line(&[rank]))
}

fn validate(input: &mut Tokens, _: &str) {
    let (n, m): (usize, usize) = (input.within(0..=250_000), input.within(0..=250_000));
    assert!(n * m <= 250_000);
    input.vec_within(n * m, 0..PRIME);
}
