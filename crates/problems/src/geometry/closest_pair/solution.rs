//! Closest Pair of Points (Library Checker): the two points nearest to each other.

use muban::geometry::{self, Point};
use muban::io::{self, Reader, Writer};

pub const MAX_CASES: usize = 1_000_000;
pub const MAX_POINTS: usize = 5_000_000;
const MAX_COORDINATE: i64 = 1_000_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    for _ in 0..input.int("case count", 0..=MAX_CASES)? {
        let n = input.int("point count", 2..=MAX_POINTS)?;
        let points = input.repeat(n, read_point)?;
        let (_, pair) = geometry::closest_pair(&points).expect("there are two points");
        out.line(pair);
    }
    Ok(())
}

fn read_point(input: &mut Reader) -> io::Result<Point> {
    let mut coordinate = || input.int("coordinate", -MAX_COORDINATE..=MAX_COORDINATE);
    Ok(Point::new(coordinate()?, coordinate()?))
}
