//! Tetration Mod (Library Checker): towers of equal numbers under any modulus.

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_CASES: usize = 10_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        let (base, height) = (input.int("base", ..)?, input.int("height", ..)?);
        out.line(math::tetration_mod(base, height, input.int("modulus", 1..)?));
    }
    Ok(())
}
