//! Sum of Totient Function (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_BOUND: u64 = 1_000_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    out.line(math::totient_sum(input.int("bound", 0..=MAX_BOUND)?) % 998_244_353);
    Ok(())
}
