use crate::testing::{Tokens, problem_tests};

problem_tests!();

/// Finds the remainder under each prime power, and then tries every number.
fn brute(input: &mut Tokens) -> Option<String> {
    let (queries, modulus): (usize, u64) = (input.read(), input.read());
    let primes = (2..=modulus).filter(|&p| modulus % p == 0 && (2..p).all(|d| p % d != 0));
    let highest = |p: u64| (1..).map(|e| p.pow(e)).find(|q| modulus % (q * p) != 0).unwrap();
    let powers = Vec::from_iter(primes.map(|p| (p, highest(p))));
    let answers = (0..queries).map(|_| {
        let (n, k) = (input.read(), input.read());
        let rests = Vec::from_iter(powers.iter().map(|&(p, q)| (q, coefficient(n, k, p, q))));
        let fits = |answer: &u64| rests.iter().all(|&(q, rest)| answer % q == rest);
        format!("{}\n", (0..modulus).find(fits).unwrap())
    });
    Some(answers.collect())
}

/// Of x^k in (1 + x)^n, modulo a power q of the prime p. There (1 + x)^q is (1 + x^p)^(q / p), so
/// only every p-th term of the other factors matters, and x^p becomes the new x.
fn coefficient(mut n: u64, mut k: u64, p: u64, q: u64) -> u64 {
    let mut terms = vec![1];
    while n > 0 {
        for _ in 0..n % q {
            terms.resize(terms.len() + 1, 0);
            let mut before = 0;
            for term in &mut terms {
                (*term, before) = ((*term + before) % q, *term);
            }
        }
        terms = terms.into_iter().skip((k % p) as usize).step_by(p as usize).collect();
        (n, k) = (n / q * (q / p), k / p);
    }
    terms.get(k as usize).copied().unwrap_or(0)
}

fn validate(input: &mut Tokens, _: &str) {
    let queries: usize = input.within(1..=200_000);
    input.within(1..=1_000_000);
    for _ in 0..queries {
        let n = input.within(0..=10u64.pow(18));
        input.within(0..=n);
    }
}
