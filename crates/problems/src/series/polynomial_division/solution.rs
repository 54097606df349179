//! Division of Polynomials (Library Checker): the quotient and the remainder modulo 998244353.

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;

pub const MAX_TERMS: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("length", 1..=MAX_TERMS)?;
    let m = input.int("length", 1..=MAX_TERMS)?;
    let f: Vec<u32> = input.ints(n, "coefficient", 0..Mint::modulus())?;
    let mut g: Vec<u32> = input.ints(m - 1, "coefficient", 0..Mint::modulus())?;
    g.push(input.int("leading coefficient", 1..Mint::modulus())?);
    let (quotient, remainder) = Poly::<Mint>::new(f).div_rem(&Poly::new(g));
    out.line((quotient.len(), remainder.len())).line(quotient).line(remainder);
    Ok(())
}
