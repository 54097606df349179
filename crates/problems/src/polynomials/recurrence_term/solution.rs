//! Kth Term of Linearly Recurrent Sequence (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly;

pub const MAX_TERMS: usize = 1 << 20;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let order = input.int("order of the recurrence", 1..=MAX_TERMS)?;
    let index = input.int("position", 0..=u64::MAX)?;
    let initial = input.repeat(order, |input| residue(input, "term"))?;
    let rule = input.repeat(order, |input| residue(input, "coefficient"))?;
    out.line(poly::linear_recurrence_mod(&rule, &initial, index));
    Ok(())
}

fn residue(input: &mut Reader, name: &str) -> io::Result<Mint> {
    input.int(name, 0..Mint::modulus()).map(Mint::raw)
}
