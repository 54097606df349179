use crate::polynomials::by_hand::{P, divided, spaced, substitute};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let n = input.read();
    let f: Vec<u64> = input.vec(n);
    let mut g = vec![0, divided(1, f[1])];
    // Each new coefficient cancels the first wrong term of f(g).
    for k in 2..n {
        g.push((P - substitute(&f[..=k], &g)[k]) * g[1] % P);
    }
    Some(spaced(g))
}

fn validate(input: &mut Tokens, _: &str) {
    let n = input.within(2..=1 << 17);
    let f = input.vec_within(n, 0..P);
    assert!(f[0] == 0 && f[1] != 0);
}
