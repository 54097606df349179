//! Number of Subsequences (Library Checker): the different non-empty ones.

use muban::dp;
use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;

pub const MAX_LEN: usize = 5_000_000;
pub const MAX_VALUE: i32 = 1_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("length", 0..=MAX_LEN)?;
    let elements = input.ints(n, "element", -MAX_VALUE..=MAX_VALUE)?;
    out.line(dp::distinct_subsequence_count::<Mint>(elements) - 1);
    Ok(())
}
