//! Min Plus Convolution (Convex and Convex) (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::poly;

pub const MAX_LEN: usize = 1 << 23;
const MAX_VALUE: u32 = 1_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let (n, m) = (input.int("length", 1..=MAX_LEN)?, input.int("length", 1..=MAX_LEN)?);
    let (a, b) = (read_convex(input, n)?, read_convex(input, m)?);
    out.words(poly::min_plus_convolution(&a, &b));
    Ok(())
}

fn read_convex(input: &mut Reader, len: usize) -> io::Result<Vec<u32>> {
    let mut values = Vec::new();
    for _ in 0..len {
        let next = input.int("value", 0..=MAX_VALUE)?;
        if matches!(values[..], [.., before, last] if before + next < 2 * last) {
            return Err(input.error("the sequence is not convex"));
        }
        values.push(next);
    }
    Ok(values)
}
