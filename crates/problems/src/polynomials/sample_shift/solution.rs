//! Shift of Sampling Points of Polynomial (Library Checker): from f(0), f(1), … to f(c), ….

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly;

pub const MAX_TERMS: usize = 10 << 19;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("length", 1..=MAX_TERMS)?;
    let m = input.int("point count", 1..=MAX_TERMS)?;
    let start = residue(input, "shift")?;
    let samples = input.repeat(n, |input| residue(input, "value"))?;
    out.words(poly::shift_samples(&samples, start, m));
    Ok(())
}

fn residue(input: &mut Reader, name: &str) -> io::Result<Mint> {
    input.int(name, 0..Mint::modulus()).map(Mint::raw)
}
