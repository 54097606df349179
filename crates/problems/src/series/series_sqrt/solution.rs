//! Sqrt of Formal Power Series (Library Checker): the start of a root of f modulo 998244353.

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;

pub const MAX_TERMS: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let f = read_series(input)?;
    match f.sqrt(f.len()) {
        Some(root) => out.line(root),
        None => out.line(-1),
    };
    Ok(())
}

pub fn read_series(input: &mut Reader) -> io::Result<Poly<Mint>> {
    let n = input.int("length", 1..=MAX_TERMS)?;
    Ok(Poly::new(input.ints::<u32>(n, "coefficient", 0..Mint::modulus())?))
}
