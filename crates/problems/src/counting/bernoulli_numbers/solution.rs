//! Bernoulli Number (Library Checker): all of them up to the n-th.

use muban::io::{self, Reader, Writer};
use muban::math::{self, Mod998244353 as Mint};

pub const MAX_N: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    out.words(math::bernoulli_numbers::<Mint>(input.int("n", 0..=MAX_N)?));
    Ok(())
}
