//! Multiplication of Big Integers (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math::BigInt;

pub const MAX_CASES: usize = 10_000_000;
pub const MAX_DIGITS: usize = 10_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        out.line(read_factor(input)? * read_factor(input)?);
    }
    Ok(())
}

fn read_factor(input: &mut Reader) -> io::Result<BigInt> {
    let factor = BigInt::read_up_to(input, "number", MAX_DIGITS + 1)?;
    if factor.digit_count() > MAX_DIGITS {
        return Err(input.error(format!("the number has more than {MAX_DIGITS} digits")));
    }
    Ok(factor)
}
