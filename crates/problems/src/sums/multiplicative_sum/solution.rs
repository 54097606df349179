//! Sum of Multiplicative Function (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math::{self, ModInt};

pub const MAX_CASES: usize = 100_000;
pub const MAX_ROOTS: u64 = 1_000_000;
pub const MODULUS: u32 = 469_762_049;

type Mint = ModInt<MODULUS>;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let mut roots = 0;
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        let n = input.int("bound", 0..=MAX_ROOTS * MAX_ROOTS)?;
        roots += math::isqrt(n);
        if roots > MAX_ROOTS {
            return Err(input.error(format_args!(
                "the square roots of the bounds add up to more than {MAX_ROOTS}"
            )));
        }
        let a = Mint::new(input.int("coefficient", 0..MODULUS)?);
        let b = Mint::new(input.int("coefficient", 0..MODULUS)?);
        let counts = math::prime_sums(n, Mint::new);
        let sums = math::prime_sums(n, |v| Mint::new(v as u128 * (v as u128 + 1) / 2));
        let over_primes = |v: u64| a * counts[v] + b * sums[v];
        out.line(math::multiplicative_sums(n, over_primes, |p, e| a * e + b * p)[n]);
    }
    Ok(())
}
