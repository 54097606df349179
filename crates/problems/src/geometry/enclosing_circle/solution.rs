//! Minimum Enclosing Circle (Library Checker): the points on the smallest circle around them all.

use muban::geometry::{self, Location, Point};
use muban::io::{self, Reader, Writer};

pub const MAX_POINTS: usize = 1_000_000;
const MAX_COORDINATE: i64 = 1_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("point count", 1..=MAX_POINTS)?;
    let points = input.repeat(n, read_point)?;
    let circle = geometry::enclosing_circle(&points).expect("there is a point");
    let digit = |&point| if circle.locate(point) == Location::Boundary { '1' } else { '0' };
    out.line(points.iter().map(digit).collect::<String>());
    Ok(())
}

fn read_point(input: &mut Reader) -> io::Result<Point> {
    let mut coordinate = || input.int("coordinate", -MAX_COORDINATE..=MAX_COORDINATE);
    Ok(Point::new(coordinate()?, coordinate()?))
}
