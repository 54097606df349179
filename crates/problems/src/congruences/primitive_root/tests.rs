use crate::congruences::by_hand::{PromisedPrimes, SMALL_MODULUS, powers_until_repeat};
use crate::math::by_hand::prime_factors;
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let count = input.read();
    let answer = |modulus| (modulus <= SMALL_MODULUS).then(|| format!("{}\n", last_root(modulus)));
    input.vec(count).into_iter().map(answer).collect()
}

fn last_root(modulus: u64) -> i64 {
    let factors = prime_factors(modulus);
    let mut is_open = Vec::from_iter((0..modulus).map(|x| factors.iter().all(|p| x % p != 0)));
    let coprime_count = is_open.iter().filter(|&&is_coprime| is_coprime).count();
    for root in (0..modulus).rev() {
        if is_open[root as usize] {
            let powers = powers_until_repeat(root, modulus).0;
            if powers.len() == coprime_count {
                return root as i64;
            }
            // A power of a number reaches no more than that number does.
            powers.iter().for_each(|&power| is_open[power as usize] = false);
        }
    }
    -1
}

fn validate(input: &mut Tokens, _: &str) {
    let mut primes = PromisedPrimes::default();
    for _ in 0..input.within(1..=100) {
        primes.read(input, 10u64.pow(18));
    }
}
