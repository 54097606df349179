//! Enumerate Quotients (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_BOUND: u64 = 10_000_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let blocks = math::quotient_blocks(input.int("bound", 0..=MAX_BOUND)?);
    out.line(blocks.len()).words(blocks.rev().map(|(quotient, _)| quotient));
    Ok(())
}
