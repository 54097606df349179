//! Kth Root (Integer) (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_CASES: usize = 5_000_000;
pub const MAX_DEGREE: u32 = 1000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        let number = input.int("number", 0..=u64::MAX)?;
        out.line(math::iroot(number, input.int("degree of the root", 1..=MAX_DEGREE)?));
    }
    Ok(())
}
