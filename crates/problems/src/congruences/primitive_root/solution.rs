//! Primitive Root (Library Checker): a generator of the residues coprime to a modulus.

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_COUNT: usize = 10_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("query count", 0..=MAX_COUNT)? {
        out.line(math::primitive_root(input.int("modulus", 1..)?).map_or(-1, i128::from));
    }
    Ok(())
}
