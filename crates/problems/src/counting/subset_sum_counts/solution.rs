//! #P Subset Sum (Library Checker): how many subsets have each total.

use muban::io::{self, Reader, Writer};
use muban::math::{self, Mod998244353 as Mint};

pub const MAX_ITEMS: usize = 10_000_000;
pub const MAX_TOTAL: usize = 5_000_000;
pub const MAX_WEIGHT: usize = 1_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("item count", 0..=MAX_ITEMS)?;
    let limit = input.int("capacity", 1..=MAX_TOTAL)?;
    let weights = input.ints(n, "weight", 0..=MAX_WEIGHT)?;
    out.words(&math::subset_sum_counts::<Mint>(&weights, limit)[1..]);
    Ok(())
}
