//! Convolution (Mod 2^64) (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::poly;

pub const MAX_LEN: usize = 1 << 23;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let (n, m) = (input.int("length", 1..=MAX_LEN)?, input.int("length", 1..=MAX_LEN)?);
    let a = input.ints(n, "coefficient", 0..=u64::MAX)?;
    let b = input.ints(m, "coefficient", 0..=u64::MAX)?;
    out.words(poly::wrapping_convolution(&a, &b));
    Ok(())
}
