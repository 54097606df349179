//! Polynomial Interpolation (Library Checker): the polynomial through n points.

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;
use std::collections::HashSet;

pub const MAX_TERMS: usize = 1 << 21;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("point count", 1..=MAX_TERMS)?;
    let mut seen = HashSet::with_capacity(n);
    let xs = input.repeat(n, |input| match residue(input, "point")? {
        x if seen.insert(x) => Ok(x),
        x => Err(input.error(format!("point {} appears twice", x))),
    })?;
    let ys = input.repeat(n, |input| residue(input, "value"))?;
    let f = Poly::interpolate(xs.into_iter().zip(ys)).expect("the points are distinct");
    out.words(f);
    Ok(())
}

fn residue(input: &mut Reader, name: &str) -> io::Result<Mint> {
    input.int(name, 0..Mint::modulus()).map(Mint::raw)
}
