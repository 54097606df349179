use crate::checking::{ensure, same_int};
use muban::geometry::Point;
use muban::io::{Reader, Result};
use muban::structure::UnionFind;

pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    let n = input.read()?;
    let points: Vec<Point> = input.vec(n)?;
    let least: i64 = same_int(output, answer, "least total length")?;
    let (mut trees, mut total) = (UnionFind::new(n), 0);
    for _ in 1..n {
        let (u, v) = (output.index("point", 0..n)?, output.index("point", 0..n)?);
        ensure!(trees.union(u, v), output, "the edge {u} {v} closes a cycle");
        let step = points[u] - points[v];
        total += step.x.abs() + step.y.abs();
    }
    ensure!(total == least, output, "the edges add up to {total}, not {least}");
    Ok(())
}
