//! Inverse Matrix (Mod 2) (Library Checker): elimination on packed rows, beside the identity.

use muban::io::{self, Reader, Writer};
use muban::linear::BitMatrix;

pub const MAX_SIZE: usize = 8192;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("matrix size", 1..=MAX_SIZE)?;
    match BitMatrix::read(input, n, n)?.inverse() {
        Some(inverse) => out.line(inverse),
        None => out.line(-1),
    };
    Ok(())
}
