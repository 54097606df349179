use crate::checking::ensure;
use muban::geometry::{self, Point};
use muban::io::{Reader, Result};
use std::collections::HashMap;

/// A right output uses up the points, and has the same angle as ours in every place.
pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    let n: usize = input.read()?;
    let mut unused: HashMap<Point, usize> = HashMap::new();
    for _ in 0..n {
        *unused.entry(input.read()?).or_default() += 1;
    }
    for _ in 0..n {
        let (found, next): ((i64, i64), (i64, i64)) = (output.read()?, answer.read()?);
        let copies = unused.entry(found.into()).or_default();
        ensure!(*copies > 0, output, "{found:?} is not among the points that are left");
        *copies -= 1;
        let order = geometry::compare_angles(found.into(), next.into());
        ensure!(order.is_eq(), output, "the next angle is that of {next:?}, not of {found:?}");
    }
    Ok(())
}
