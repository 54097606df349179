//! Discrete Logarithm (Library Checker): the least exponent that gives a residue.

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_CASES: usize = 1000;
pub const MAX_MODULUS: u64 = 1_000_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        let (base, value) = (input.int("base", ..)?, input.int("value", ..)?);
        let modulus = input.int("modulus", 1..=MAX_MODULUS)?;
        out.line(math::discrete_log(base, value, modulus).map_or(-1, i128::from));
    }
    Ok(())
}
