//! Multipoint Evaluation on a Geometric Sequence (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;

pub const MAX_TERMS: usize = 10 << 19;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("length", 1..=MAX_TERMS)?;
    let m = input.int("point count", 1..=MAX_TERMS)?;
    let (first, ratio) = (residue(input, "point")?, residue(input, "ratio")?);
    let f = Poly::from(input.repeat(n, |input| residue(input, "coefficient"))?);
    out.words(f.evaluate_geometric(first, ratio, m));
    Ok(())
}

fn residue(input: &mut Reader, name: &str) -> io::Result<Mint> {
    input.int(name, 0..Mint::modulus()).map(Mint::raw)
}
