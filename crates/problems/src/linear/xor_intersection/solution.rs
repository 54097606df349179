//! Intersection of F2 Vector Spaces (Library Checker): the xors that two lists have in common.

use muban::io::{self, Reader, Writer};
use muban::linear::XorBasis;

pub const MAX_CASES: usize = 1_000_000;
pub const MAX_LENGTH: usize = 300;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 1..=MAX_CASES)? {
        let common = read_basis(input)?.intersection(&read_basis(input)?);
        out.words(std::iter::once(common.rank() as u64).chain(common.values()));
    }
    Ok(())
}

pub fn read_basis(input: &mut Reader) -> io::Result<XorBasis<u64>> {
    let len = input.int("length", 0..=MAX_LENGTH)?;
    Ok(input.ints(len, "number", ..)?.into_iter().collect())
}
