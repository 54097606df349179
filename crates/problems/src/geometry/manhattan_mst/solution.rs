//! Manhattan MST (Library Checker): the shortest tree on points, where an edge is |dx| + |dy| long.

use muban::geometry::{self, Point};
use muban::io::{self, Reader, Writer};

pub const MAX_POINTS: usize = 2_000_000;
const MAX_COORDINATE: i64 = 1_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("point count", 1..=MAX_POINTS)?;
    let (length, edges) = geometry::manhattan_spanning_tree(&input.repeat(n, read_point)?);
    out.line(length).lines(edges);
    Ok(())
}

fn read_point(input: &mut Reader) -> io::Result<Point> {
    let mut coordinate = || input.int("coordinate", -MAX_COORDINATE..=MAX_COORDINATE);
    Ok(Point::new(coordinate()?, coordinate()?))
}
