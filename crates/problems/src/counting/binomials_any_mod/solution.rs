//! Binomial Coefficient (Library Checker): huge n, under a small modulus that need not be prime.

use muban::io::{self, Reader, Writer};
use muban::math::{DynModInt, Lucas};

pub const MAX_QUERIES: usize = 2_000_000;
pub const MAX_MODULUS: u32 = 10_000_000;
pub const MAX_N: u64 = 1_000_000_000_000_000_000;

type Mint = DynModInt<0>;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let count = input.int("query count", 0..=MAX_QUERIES)?;
    Mint::set_modulus(input.int("modulus", 1..=MAX_MODULUS)?);
    let table = Lucas::<Mint>::new(MAX_N);
    for _ in 0..count {
        out.line(table.choose(input.int("n", 0..=MAX_N)?, input.int("k", 0..=MAX_N)?));
    }
    Ok(())
}
