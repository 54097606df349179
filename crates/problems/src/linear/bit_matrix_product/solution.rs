//! Matrix Product (Mod 2) (Library Checker): the method of four Russians.

use muban::io::{self, Reader, Writer};
use muban::linear::BitMatrix;

pub const MAX_SIDE: usize = 8192;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("row count", 1..=MAX_SIDE)?;
    let m = input.int("column count", 1..=MAX_SIDE)?;
    let k = input.int("column count", 1..=MAX_SIDE)?;
    let (left, right) = (BitMatrix::read(input, n, m)?, BitMatrix::read(input, m, k)?);
    out.line(&left * &right);
    Ok(())
}
