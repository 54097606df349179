//! Factorial (Library Checker): a few huge ones modulo 998244353.

use muban::io::{self, Reader, Writer};
use muban::math::{self, Mod998244353 as Mint};

pub const MAX_QUERIES: usize = 100;
pub const MAX_N: u64 = 1_000_000_000_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("query count", 0..=MAX_QUERIES)? {
        out.line(math::factorial::<Mint>(input.int("n", 0..=MAX_N)?));
    }
    Ok(())
}
