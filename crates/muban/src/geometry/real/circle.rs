//! Circles
//!
//! Where a circle meets a line, a segment or another circle, and the circles of a triangle.
//!
//! # Idea
//!
//! A line at distance d from the centre meets the circle √(r² - d²) to either side of the centre's
//! foot. Two circles meet on a line across the one through their centres: subtracting their
//! equations tells how far along it is. Whether things cross, touch or miss is decided first, from
//! distances alone, so no square root sees a negative number.
//!
//! # Cost
//!
//! O(1).

use super::point::sign;
use super::{Line, Point, Segment};
use crate::geometry::{Location, Orientation};
use std::cmp::Ordering::{Equal, Greater, Less};

/// A circle, whose radius may be 0. Its methods cost O(1) unless they say otherwise.
///
/// # Examples
///
/// ```
/// use muban::geometry::real::{Circle, CircleIntersection, Point, Tangents};
///
/// let left = Circle::new(Point::new(0.0, 0.0), 5.0);
/// let right = Circle::new(Point::new(8.0, 0.0), 5.0);
/// let (below, above) = (Point::new(4.0, -3.0), Point::new(4.0, 3.0));
/// assert_eq!(left.intersection(right), CircleIntersection::Crossing(below, above));
///
/// let Tangents::Two(belt, _) = left.outer_tangents(right) else { panic!() };
/// assert_eq!(belt.length(), 8.0);
/// assert_eq!(left.inner_tangents(right), Tangents::None);
/// assert!((left.overlap_area(right) - 8.175055).abs() < 1e-6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub(super) center: Point,
    pub(super) radius: f64,
}

/// What a circle shares with a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chord {
    /// Nothing.
    Apart,
    /// One point.
    Tangent(Point),
    /// Where the line enters, and where it leaves.
    Secant(Point, Point),
}

/// What two circles share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CircleIntersection {
    /// Nothing, and each is outside the other.
    Apart,
    /// One point, and each is otherwise outside the other.
    TangentOutside(Point),
    /// Two points. The first circle's arc from the first to the second, anticlockwise, is inside
    /// the other circle.
    Crossing(Point, Point),
    /// One point, and the smaller is otherwise inside the larger.
    TangentInside(Point),
    /// Nothing, and the smaller is inside the larger.
    Nested,
    /// Everything.
    Identical,
}

impl Circle {
    /// The circle with this centre and radius.
    ///
    /// # Panics
    ///
    /// If the radius is negative, or a number is not finite.
    #[track_caller]
    pub fn new(center: Point, radius: f64) -> Self {
        assert!((center.x + center.y + radius).is_finite(), "a circle needs finite numbers");
        assert!(radius >= 0.0, "the radius {} is negative", radius);
        Self { center, radius }
    }

    /// The circle through three points, or `None` if they are on one line.
    pub fn circumscribed(a: Point, b: Point, c: Point) -> Option<Self> {
        let [apex, b, c] = widest_corner_first(a, b, c)?;
        let (u, v) = (b - apex, c - apex);
        let weighted = u * v.squared_length() - v * u.squared_length();
        let offset = weighted.perpendicular() / (2.0 * u.cross(v));
        Some(Self { center: apex + offset, radius: offset.length() })
    }

    /// The largest circle in a triangle, or `None` if the corners are on one line.
    pub fn inscribed(a: Point, b: Point, c: Point) -> Option<Self> {
        let [apex, b, c] = widest_corner_first(a, b, c)?;
        let (u, v) = (b - apex, c - apex);
        let perimeter = u.length() + v.length() + b.distance(c);
        let center = apex + (u * v.length() + v * u.length()) / perimeter;
        Some(Self { center, radius: u.cross(v).abs() / perimeter })
    }

    /// Its centre.
    pub fn center(self) -> Point {
        self.center
    }

    /// Its radius.
    pub fn radius(self) -> f64 {
        self.radius
    }

    /// Where `point` is in relation to it.
    pub fn locate(self, point: Point) -> Location {
        match sign(self.center.distance(point) - self.radius, self.size().max(point.size())) {
            Less => Location::Inside,
            Equal => Location::Boundary,
            Greater => Location::Outside,
        }
    }

    /// What it shares with `line`.
    pub fn line_intersection(self, line: Line) -> Chord {
        let (foot, distance) = (line.projection(self.center), line.distance(self.center));
        match sign(distance - self.radius, self.size().max(line.size())) {
            Greater => Chord::Apart,
            Equal => Chord::Tangent(foot),
            Less => {
                let half = line.direction * (leg(self.radius, distance) / line.direction.length());
                Chord::Secant(foot - half, foot + half)
            }
        }
    }

    /// The up to two points that it shares with `segment`, in the order of the segment.
    pub fn segment_intersection(self, segment: Segment) -> Vec<Point> {
        let [from, to] = [segment.from, segment.to].map(|end| self.locate(end));
        let mut points = match segment.line().map(|line| self.line_intersection(line)) {
            None if from == Location::Boundary => return vec![segment.from],
            None | Some(Chord::Apart) => return Vec::new(),
            Some(Chord::Tangent(point)) => vec![point],
            Some(Chord::Secant(first, second)) => vec![first, second],
        };
        // A glancing line's points are less certain than whether an end touches.
        for (end, location) in [(segment.from, from), (segment.to, to)] {
            if location == Location::Boundary {
                let nearer = points[points.len() - 1].distance(end) < points[0].distance(end);
                points[usize::from(nearer)] = end;
            }
        }
        points.retain(|&point| segment.contains(point));
        points
    }

    /// What it shares with `other`. A circle of radius 0 that lies on the other is `TangentOutside`.
    pub fn intersection(self, other: Self) -> CircleIntersection {
        let (offset, size) = (other.center - self.center, self.size().max(other.size()));
        let (distance, sum) = (offset.length(), self.radius + other.radius);
        let difference = self.radius - other.radius;
        if sign(distance, size).is_eq() {
            let is_same = sign(difference, size).is_eq();
            return if is_same {
                CircleIntersection::Identical
            } else {
                CircleIntersection::Nested
            };
        }
        let unit = offset / distance;
        match (sign(distance - sum, size), sign(distance - difference.abs(), size)) {
            (Greater, _) => CircleIntersection::Apart,
            (Equal, _) => CircleIntersection::TangentOutside(self.center + unit * self.radius),
            (Less, Less) => CircleIntersection::Nested,
            (Less, Equal) => CircleIntersection::TangentInside(
                self.center + unit * self.radius.copysign(difference),
            ),
            (Less, Greater) => {
                let middle = self.center + unit * ((distance + sum * difference / distance) / 2.0);
                // Heron's formula, which stays accurate where one circle is much the smaller.
                let height = leg(sum, distance) * (leg(distance, difference) / (2.0 * distance));
                let across = unit.perpendicular() * height;
                CircleIntersection::Crossing(middle - across, middle + across)
            }
        }
    }

    pub(super) fn size(self) -> f64 {
        self.center.size().max(self.radius)
    }
}

/// The third side of a right triangle, without the rounding of two close squares.
pub(super) fn leg(hypotenuse: f64, other: f64) -> f64 {
    ((hypotenuse - other) * (hypotenuse + other)).sqrt()
}

/// The corners of a triangle that is not flat. Sums from the widest one cancel the least.
fn widest_corner_first(a: Point, b: Point, c: Point) -> Option<[Point; 3]> {
    let base = |corners: &[Point; 3]| (corners[1] - corners[2]).squared_length();
    let turns = [[a, b, c], [b, c, a], [c, a, b]];
    let [apex, b, c] = *turns.iter().max_by(|x, y| base(x).total_cmp(&base(y)))?;
    (Segment::new(b, c).line()?.side(apex) != Orientation::Collinear).then_some([apex, b, c])
}
