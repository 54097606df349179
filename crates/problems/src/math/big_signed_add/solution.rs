//! Addition of Big Integers (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math::BigInt;

const MAX_CASES: usize = 10_000_000;
pub const MAX_LEN: usize = 10_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        out.line(read_number(input)? + read_number(input)?);
    }
    Ok(())
}

fn read_number(input: &mut Reader) -> io::Result<BigInt> {
    input.word_up_to("number", MAX_LEN)?.parse().map_err(|cause| input.error(cause))
}
