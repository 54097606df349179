use crate::polynomials::by_hand::{P, times};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (order, index): (usize, u64) = (input.read(), input.read());
    let (initial, rule): (Vec<u64>, Vec<u64>) = (input.vec(order), input.vec(order));
    // How much of each initial term the term holds whose index is the bits read so far.
    let mut shares = vec![1];
    for bit in (0..64).rev() {
        shares = times(&shares, &shares, 2 * order);
        shares.rotate_right((index >> bit & 1) as usize);
        while shares.len() > order {
            let top = shares.pop()?;
            shares.iter_mut().rev().zip(&rule).for_each(|(x, c)| *x = (*x + top * c) % P);
        }
    }
    Some(shares.iter().zip(initial).fold(0, |sum, (x, a)| (sum + x * a) % P).to_string())
}

fn validate(input: &mut Tokens, _: &str) {
    let order = input.within(1..=100_000);
    input.within(0..=10u64.pow(18));
    input.vec_within(2 * order, 0..P);
}
