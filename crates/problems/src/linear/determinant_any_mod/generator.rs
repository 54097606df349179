use super::solution::{MAX_MODULUS, MAX_SIZE};
use crate::linear::matrices::{side, write_matrix};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let n = side(choices, 0..=choices.limit(500, MAX_SIZE));
    let moduli = choices.limit(2..=1_000_000_000, 1..=MAX_MODULUS);
    let rng = choices.rng();
    // A prime power, one with many divisors and one with many primes leave few inverses.
    let (small, any) = (rng.int(1..=12), rng.int(moduli.clone()));
    let hint = [1 << 29, 735_134_400, 223_092_870, small, any, u32::MAX][rng.int(0..6)];
    let modulus = choices.hinted(moduli, hint);
    write_matrix(choices, out.line((n, modulus)), (n, n), modulus);
}
