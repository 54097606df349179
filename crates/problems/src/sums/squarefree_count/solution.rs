//! Counting Square-free Integers (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_BOUND: u64 = 10_000_000_000_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    out.line(math::squarefree_count(input.int("bound", 0..=MAX_BOUND)?));
    Ok(())
}
