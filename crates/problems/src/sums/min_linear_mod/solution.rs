//! Min of Mod of Linear (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_CASES: usize = 1_000_000;
pub const MAX_VALUE: i64 = 1_000_000_000_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        let n = input.int("term count", 1..=MAX_VALUE)?;
        let m = input.int("modulus", 1..=MAX_VALUE)?;
        let a = input.int("slope", -MAX_VALUE..=MAX_VALUE)?;
        let b = input.int("offset", -MAX_VALUE..=MAX_VALUE)?;
        let (least, _) = math::min_linear_mod(n, m, a, b).expect("there is a term");
        out.line(least);
    }
    Ok(())
}
