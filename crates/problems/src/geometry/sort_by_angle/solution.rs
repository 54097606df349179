//! Sort Points by Argument (Library Checker): the order of `atan2`, without its rounding.

use muban::geometry::{self, Point};
use muban::io::{self, Reader, Writer};

pub const MAX_POINTS: usize = 2_000_000;
const MAX_COORDINATE: i64 = 1_000_000_000;

/// No direction lies between the negative x axis and this one.
const START: Point = Point::new(i64::MIN, -1);

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("point count", 0..=MAX_POINTS)?;
    let mut points = input.repeat(n, read_point)?;
    geometry::sort_by_angle(&mut points, START);
    out.lines(points);
    Ok(())
}

fn read_point(input: &mut Reader) -> io::Result<Point> {
    let mut coordinate = || input.int("coordinate", -MAX_COORDINATE..=MAX_COORDINATE);
    Ok(Point::new(coordinate()?, coordinate()?))
}
