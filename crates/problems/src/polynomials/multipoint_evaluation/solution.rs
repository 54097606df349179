//! Multipoint Evaluation (Library Checker): the values of a polynomial at many points.

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;

pub const MAX_TERMS: usize = 1 << 21;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("length", 1..=MAX_TERMS)?;
    let m = input.int("point count", 1..=MAX_TERMS)?;
    let f = Poly::from(input.repeat(n, |input| residue(input, "coefficient"))?);
    let points = input.repeat(m, |input| residue(input, "point"))?;
    out.words(f.evaluate_each(&points));
    Ok(())
}

fn residue(input: &mut Reader, name: &str) -> io::Result<Mint> {
    input.int(name, 0..Mint::modulus()).map(Mint::raw)
}
