use crate::series::by_hand::{P, divided, spaced};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let (n, m) = (input.read(), input.read());
    let (mut f, g): (Vec<u64>, Vec<u64>) = (input.vec(n), input.vec(m));
    let mut q = vec![0; n];
    for shift in (0..(n + 1).saturating_sub(m)).rev() {
        q[shift] = divided(f[shift + m - 1], g[m - 1]);
        (0..m).for_each(|i| f[shift + i] = (f[shift + i] + (P - q[shift]) * g[i]) % P);
    }
    for terms in [&mut q, &mut f] {
        while terms.last() == Some(&0) {
            terms.pop();
        }
    }
    Some(format!("{} {}\n{}\n{}", q.len(), f.len(), spaced(&q), spaced(&f)))
}

fn validate(input: &mut Tokens, _: &str) {
    for len in input.vec_within::<usize>(2, 1..=500_000) {
        input.vec_within(len - 1, 0..P);
        input.within(1..P);
    }
}
