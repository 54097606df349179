//! Compositional Inverse of Formal Power Series (Library Checker): the g with f(g(x)) = x.

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;

pub const MAX_TERMS: usize = 1 << 21;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("length", 2..=MAX_TERMS)?;
    let constant = input.int("constant term", 0..=0)?;
    let mut f = vec![constant, input.int("coefficient of x", 1..Mint::modulus())?];
    f.extend(input.ints(n - 2, "coefficient", 0..Mint::modulus())?);
    out.words(Poly::<Mint>::new(f).compositional_inverse(n).expect("f starts with a term in x"));
    Ok(())
}
