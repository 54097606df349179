//! Find Linear Recurrence (Library Checker): the shortest rule that a sequence follows.

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly;

pub const MAX_TERMS: usize = 100_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let rule = poly::berlekamp_massey(&read_terms(input)?);
    out.line(rule.len()).words(rule);
    Ok(())
}

pub fn read_terms(input: &mut Reader) -> io::Result<Vec<Mint>> {
    let n = input.int("length", 0..=MAX_TERMS)?;
    input.repeat(n, |input| input.int("term", 0..Mint::modulus()).map(Mint::raw))
}
