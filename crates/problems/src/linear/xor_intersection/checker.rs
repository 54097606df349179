use super::solution::read_basis;
use crate::checking::{ensure, same_int};
use muban::io::{Reader, Result};
use muban::linear::XorBasis;

pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    for _ in 0..input.read::<usize>()? {
        let lists = [read_basis(input)?, read_basis(input)?];
        let dimension: usize = same_int(output, answer, "dimension")?;
        answer.vec::<u64>(dimension)?;
        let mut printed = XorBasis::new();
        for _ in 0..dimension {
            let value: u64 = output.int("number", ..)?;
            for (number, list) in (1..).zip(&lists) {
                ensure!(list.contains(value), output, "list {number} cannot make {value}");
            }
            ensure!(
                printed.insert(value),
                output,
                "{value} is 0 or an xor of the numbers before it"
            );
        }
    }
    Ok(())
}
