use crate::congruences::by_hand::{SMALL_MODULUS, powers_until_repeat};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let answer = |base, height, modulus| {
        (modulus <= SMALL_MODULUS).then(|| format!("{}\n", by_cycles(base, height, modulus)))
    };
    (0..input.read()).map(|_: usize| answer(input.read(), input.read(), input.read())).collect()
}

/// Lists the powers until they repeat, and so needs no totient.
fn by_cycles(base: u64, height: u64, modulus: u64) -> u64 {
    if height == 0 || modulus == 1 {
        return 1 % modulus;
    }
    let exponent = match base {
        0 => height % 2,
        _ => (1..height.min(9)).fold(1, |above: u64, _| base.saturating_pow(above.min(99) as u32)),
    };
    let (powers, start) = powers_until_repeat(base, modulus);
    if exponent < powers.len() as u64 {
        return powers[exponent as usize];
    }
    let period = powers.len() - start;
    let place = by_cycles(base, height - 1, period as u64) as usize;
    powers[(start..powers.len()).find(|at| at % period == place).unwrap()]
}

fn validate(input: &mut Tokens, _: &str) {
    for _ in 0..input.within(1..=1000) {
        input.vec_within(2, 0..=1_000_000_000);
        input.within(1..=1_000_000_000);
    }
}
