//! System of Linear Equations (Mod 2) (Library Checker): all solutions, on packed rows.

use muban::io::{self, Reader, Writer};
use muban::linear::BitMatrix;
use muban::util::BitSet;
use std::iter::once;

pub const MAX_SIDE: usize = 8192;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let (matrix, right) = read_system(input)?;
    match matrix.solve(&right) {
        Some(all) => {
            let vectors = BitMatrix::from_rows(once(&all.particular).chain(&all.basis));
            out.line(all.basis.len()).line(vectors)
        }
        None => out.line(-1),
    };
    Ok(())
}

pub fn read_system(input: &mut Reader) -> io::Result<(BitMatrix, BitSet)> {
    let n = input.int("equation count", 1..=MAX_SIDE)?;
    let m = input.int("unknown count", 1..=MAX_SIDE)?;
    Ok((BitMatrix::read(input, n, m)?, BitMatrix::read(input, 1, n)?.row(0)))
}
