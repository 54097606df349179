use super::solution::read_system;
use crate::checking::{ensure, same_int};
use muban::io::{Reader, Result};
use muban::linear::BitMatrix;

pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    let Ok(dimension) = usize::try_from(same_int::<i64>(output, answer, "dimension")?) else {
        return Ok(());
    };
    let (matrix, right) = read_system(input)?;
    let solution = BitMatrix::read(output, 1, matrix.width())?.row(0);
    if let Some(row) = (matrix.times_vector(&solution) ^ right).first() {
        return Err(output.error(format!("the solution breaks equation {}", row + 1)));
    }
    let basis = BitMatrix::read(output, dimension, matrix.width())?;
    let images = &basis * &matrix.transpose();
    for number in 1..=dimension {
        if let Some(row) = images.row(number - 1).first() {
            let cause = format!("basis vector {number} does not give 0 in equation {}", row + 1);
            return Err(output.error(cause));
        }
    }
    ensure!(basis.rank() == dimension, output, "the basis vectors are not independent");
    Ok(())
}
