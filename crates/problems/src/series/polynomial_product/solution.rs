//! Product of Polynomial Sequence (Library Checker): many factors, modulo 998244353.

use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;
use muban::poly::Poly;

pub const MAX_SIZE: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let mut total = 0;
    let factors = (0..input.int("number of factors", 0..=MAX_SIZE)?).map(|_| {
        let degree = input.int("degree", 0..=MAX_SIZE)?;
        total += degree;
        if total > MAX_SIZE {
            return Err(input.error(format!("the degrees add up to more than {MAX_SIZE}")));
        }
        Ok(Poly::new(input.ints::<u32>(degree + 1, "coefficient", 0..Mint::modulus())?))
    });
    out.line(factors.product::<io::Result<Poly<Mint>>>()?);
    Ok(())
}
