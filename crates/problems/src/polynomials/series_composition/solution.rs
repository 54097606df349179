//! Composition of Formal Power Series (Library Checker): the first terms of f(g(x)).

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;

pub const MAX_TERMS: usize = 1 << 21;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("length", 1..=MAX_TERMS)?;
    let coefficient =
        |input: &mut Reader| input.int("coefficient", 0..Mint::modulus()).map(Mint::raw);
    let outer = Poly::from(input.repeat(n, coefficient)?);
    let mut inner = vec![Mint::raw(input.int("constant term", 0..=0)?)];
    inner.extend(input.repeat(n - 1, coefficient)?);
    out.words(outer.compose(&Poly::from(inner), n));
    Ok(())
}
