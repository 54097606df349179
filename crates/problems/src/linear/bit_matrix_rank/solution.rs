//! Rank of Matrix (Mod 2) (Library Checker): elimination on packed rows.

use muban::io::{self, Reader, Writer};
use muban::linear::BitMatrix;

pub const MAX_SIDE: usize = 1 << 24;
pub const MAX_ENTRIES: usize = 1 << 26;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("row count", 0..=MAX_SIDE)?;
    let m = input.int("column count", 0..=MAX_SIDE.min(MAX_ENTRIES / n.max(1)))?;
    out.line(BitMatrix::read(input, n, m)?.rank());
    Ok(())
}
