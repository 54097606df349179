//! Stirling Number of the First Kind (Library Checker): one row, with signs.

use muban::io::{self, Reader, Writer};
use muban::math::{self, Mod998244353 as Mint};

pub const MAX_N: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    out.words(math::signed_stirling_first_row::<Mint>(input.int("n", 0..=MAX_N)?));
    Ok(())
}
