//! The checker of the closest and the farthest pair.

use crate::checking::ensure;
use muban::geometry::Point;
use muban::io::{Reader, Result};

/// Any pair is right that is as far apart as ours.
pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    for _ in 0..input.read::<usize>()? {
        let n = input.read()?;
        let points: Vec<Point> = input.vec(n)?;
        let (best, found) =
            (squared_distance(answer, &points)?, squared_distance(output, &points)?);
        ensure!(found == best, output, "the best squared distance is {best}, not {found}");
    }
    Ok(())
}

fn squared_distance(pair: &mut Reader, points: &[Point]) -> Result<i128> {
    let (a, b) = (pair.index("point", 0..points.len())?, pair.index("point", 0..points.len())?);
    ensure!(a != b, pair, "a pair needs two different indices");
    Ok((points[a] - points[b]).squared_length())
}
