//! Primality Test (Library Checker): which 64-bit numbers are prime.

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_COUNT: usize = 1_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("number count", 0..=MAX_COUNT)? {
        out.line(if math::is_prime(input.int("number", ..)?) { "Yes" } else { "No" });
    }
    Ok(())
}
