//! Stirling Number of the Second Kind (Library Checker): one row.

use muban::io::{self, Reader, Writer};
use muban::math::{self, Mod998244353 as Mint};

pub const MAX_N: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    out.words(math::stirling_second_row::<Mint>(input.int("n", 0..=MAX_N)?));
    Ok(())
}
