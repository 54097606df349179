//! Pow of Formal Power Series (Library Checker): the start of f^k modulo 998244353.

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;

pub const MAX_TERMS: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("length", 1..=MAX_TERMS)?;
    let exponent = input.int("exponent", 0..=u64::MAX)?;
    let f = Poly::<Mint>::new(input.ints::<u32>(n, "coefficient", 0..Mint::modulus())?);
    out.line(f.pow(exponent, n));
    Ok(())
}
