//! Evaluation, composition and recurrences, against brute forces.

#[path = "../support/mod.rs"]
mod support;

mod composition;
mod evaluation;
mod recurrences;

use muban::math::DynModInt;
use muban::util::Rng;

type Mint = DynModInt<0>;

/// The transforms of 17 and 257 end within the tested lengths. 4294967291 is the last 32-bit prime.
const PRIMES: [u32; 7] = [998244353, 1000000007, 2, 3, 17, 257, 4294967291];
/// 197633 = 257 · 769 has roots of unity, and no small factor.
const OTHERS: [u32; 5] = [1, 12, 197633, 1 << 31, u32::MAX];

/// Runs `test` on `rounds` seeds under each of the moduli.
fn under(moduli: &[u32], rounds: u64, mut test: impl FnMut(&mut Rng)) {
    for &modulus in moduli {
        println!("modulo {modulus}");
        Mint::set_modulus(modulus);
        support::for_seeds(rounds, &mut test);
    }
}

fn under_every_modulus(rounds: u64, mut test: impl FnMut(&mut Rng)) {
    under(&PRIMES, rounds, &mut test);
    under(&OTHERS, rounds, &mut test);
}

/// Up to 2^`bits` + 1, and often next to a power of two.
fn length(rng: &mut Rng, bits: u32) -> usize {
    let power = 1 << rng.int(0..=bits);
    if rng.chance(0.5) { power + 1 - rng.int(0..3) } else { rng.int(0..=power) }
}

fn residue(rng: &mut Rng) -> Mint {
    if rng.chance(0.3) { Mint::new(rng.int(-2..=2)) } else { Mint::new(rng.bits()) }
}

fn residues(rng: &mut Rng, len: usize) -> Vec<Mint> {
    (0..len).map(|_| residue(rng)).collect()
}

/// Residues of a [`length`].
fn list(rng: &mut Rng, bits: u32) -> Vec<Mint> {
    let len = length(rng, bits);
    residues(rng, len)
}
