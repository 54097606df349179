//! The points and polygons that this topic's generators share.

use crate::random::{Choices, Scale};
use muban::geometry::{self, Orientation, Point};
use muban::io::Writer;
use std::collections::BTreeSet;
use std::f64::consts::TAU;

/// Every judge here keeps coordinates within this.
pub(super) const FAR: i64 = 1_000_000_000;

/// From this size on, an input may be many tiny cases.
const LARGE: usize = 1000;

#[derive(Clone, Copy)]
enum Shape {
    /// In the input's flavour: spread out, all equal, at the extremes.
    Values,
    /// Repeats, vertical edges and points inside edges.
    Crowded,
    Line,
    /// Most points are corners.
    Circle,
    /// Far apart and almost on one line, where floating point misses the turns.
    Sliver,
    Frame,
}

/// How the points of one case lie.
pub(super) struct Scatter {
    shape: Shape,
    direction: (i64, i64),
    reach: i64,
}

impl Scatter {
    pub(super) fn new(choices: &mut Choices) -> Self {
        Self::within(choices, FAR)
    }

    /// With coordinates of at most `reach` in size.
    pub(super) fn within(choices: &mut Choices, reach: i64) -> Self {
        use Shape::*;
        let shape = choices.shape(&[Values, Crowded, Line, Circle, Sliver, Frame, Values, Crowded]);
        Self { shape, direction: (choices.rng().int(-2..=2), choices.rng().int(-2..=2)), reach }
    }

    /// The point with this index in its case.
    pub(super) fn point(&self, choices: &mut Choices, index: usize) -> Point {
        let (rng, far) = (choices.rng(), self.reach);
        let (along, side) = (rng.int(-far..=far), [-far, far][rng.int(0..2)]);
        let (x, y) = match self.shape {
            Shape::Values => {
                return Point::new(choices.value(-far..=far), choices.value(-far..=far));
            }
            Shape::Crowded => (rng.int(-2..=2), rng.int(-2..=2)),
            Shape::Line => (along / 2 * self.direction.0, along / 2 * self.direction.1),
            Shape::Circle => {
                let (sine, cosine) = (rng.float() * TAU).sin_cos();
                ((cosine * far as f64) as i64, (sine * far as f64) as i64)
            }
            Shape::Sliver => {
                let x = side - side.signum() * rng.int(0..=index as i64 + 2);
                (x, x + i64::from(side < 0))
            }
            Shape::Frame => [(along, side), (side, along)][index % 2],
        };
        Point::new(choices.hinted(-far..=far, x), choices.hinted(-far..=far, y))
    }

    /// Two different points.
    pub(super) fn segment(&self, choices: &mut Choices) -> (Point, Point) {
        let (a, b) = (self.point(choices, 0), self.point(choices, 1));
        (a, if a == b { Point::new(b.x + if b.x > 0 { -1 } else { 1 }, b.y) } else { b })
    }

    /// A simple polygon of 3 to `most` corners, which run either way from any of them.
    pub(super) fn polygon(&self, choices: &mut Choices, most: usize) -> Vec<Point> {
        let mut points = choices.list(3..=most, |choices, index| self.point(choices, index));
        let mut polygon = two_chains(&points).unwrap_or_else(|| {
            points.splice(..3, [(0, 0), (1, 0), (0, 1)].map(Point::from));
            two_chains(&points).expect("these three are not on a line")
        });
        if choices.chance(0.5) {
            // Mirroring also turns the direction round.
            polygon.iter_mut().for_each(|corner| *corner = Point::new(corner.y, corner.x));
        }
        if choices.chance(0.5) {
            polygon.reverse();
        }
        let start = choices.int(0..=polygon.len() - 1);
        polygon.rotate_left(start);
        polygon
    }
}

/// Prints cases of at least `least` points each. `wide` is the most cases and points that `solve`
/// takes; the judges take 10^5 and 5·10^5.
pub(super) fn point_sets(
    choices: &mut Choices,
    out: &mut Writer,
    least: usize,
    wide: (usize, usize),
) {
    let points = |choices: &mut Choices, most| {
        let scatter = Scatter::new(choices);
        choices.list(least..=most, |choices, index| scatter.point(choices, index))
    };
    let (most_cases, most) = choices.limit((100_000, 500_000), wide);
    let cases = match choices.scale() {
        Scale::Exactly(size) if size >= LARGE => {
            let (size, hint) = (size.min(most), choices.shape(&[0, 0, 0, 0, 0, 0, 0, 1]));
            let count = [1, most_cases.min(size / 5)][choices.hinted(0..=1, hint)];
            choices.hinted_list(1..=count, count, |choices, _| points(choices, size / count))
        }
        _ => choices.cases(|choices| points(choices, most / 3)),
    };
    out.line(cases.len());
    for points in cases {
        out.line(points.len()).lines(points);
    }
}

/// Goes from the least point to the greatest through those on one side of the line between them,
/// and back through the rest. `None` if all are on that line.
fn two_chains(points: &[Point]) -> Option<Vec<Point>> {
    let points: BTreeSet<Point> = points.iter().copied().collect();
    let (&first, &last) = (points.first()?, points.last()?);
    let side = |point: Point| geometry::orientation(first, last, point);
    let far_side =
        points.iter().map(|&point| side(point)).find(|&it| it != Orientation::Collinear)?;
    let (back, out): (Vec<Point>, Vec<Point>) =
        points.iter().partition(|&&it| side(it) == far_side);
    Some(out.into_iter().chain(back.into_iter().rev()).collect())
}
