//! Sqrt Mod (Library Checker): square roots modulo primes.

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_CASES: usize = 1_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        let value = input.int("value", ..)?;
        let prime = input.int("modulus", 2..)?;
        if !math::is_prime(prime) {
            return Err(input.error(format_args!("the modulus {prime} is not a prime")));
        }
        out.line(math::sqrt_mod(value, prime).map_or(-1, i128::from));
    }
    Ok(())
}
