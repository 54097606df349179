//! Rational Approximation (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math;

pub const MAX_CASES: usize = 1_000_000;
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        let n = input.int("bound", 1..=MAX_VALUE)?;
        let x = input.int("numerator", 1..=MAX_VALUE)?;
        let y = input.int("denominator", 1..=MAX_VALUE)?;
        let (below, above) = math::nearest_fractions((x, y), n, n);
        out.line((below, above.unwrap_or((1, 0))));
    }
    Ok(())
}
