//! Real lines and segments
//!
//! Where two lines meet, how far a point is from a line, and its foot and mirror image there.
//!
//! # Idea
//!
//! Write a line as a + t · u, so that a vertical one needs no case of its own. The cross product
//! u × (p - a), over |u|, is the signed distance of p from it, and the dot product, over |u|², is
//! the t of p's foot. The distance from a second line changes with t at a steady rate, so one
//! division finds where it is 0. If the rate is 0, the lines are parallel.
//!
//! # Cost
//!
//! O(1).

use super::Point;
use super::point::sign;
use crate::geometry::Orientation;
use std::cmp::Ordering;

/// A directed line. As a half-plane, it is the line and all to its left. Every method costs O(1).
///
/// # Examples
///
/// ```
/// use muban::geometry::real::{Line, LineIntersection, Point, Segment};
///
/// let [a, b, c] = [(0.0, 0.0), (4.0, 0.0), (6.0, 3.0)].map(Point::from);
/// let ground = Line::new(a, b);
/// assert_eq!((ground.distance(c), ground.projection(c)), (3.0, Point::new(6.0, 0.0)));
/// assert_eq!(Segment::new(a, b).nearest(c), b);
///
/// assert_eq!(ground.intersection(Line::new(c, b)), LineIntersection::Point(b));
/// assert_eq!(ground.intersection(Line::new(c, c + b)), LineIntersection::Parallel);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub(super) start: Point,
    pub(super) direction: Point,
}

/// What two lines share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineIntersection {
    /// One point.
    Point(Point),
    /// Nothing.
    Parallel,
    /// Everything, though they may run opposite ways.
    Identical,
}

impl Line {
    /// The line that runs from `from` through `to`.
    ///
    /// # Panics
    ///
    /// If the two touch, or one is not finite.
    #[track_caller]
    pub fn new(from: Point, to: Point) -> Self {
        assert!(from.distance(to).is_finite(), "a line needs finite points");
        assert!(!from.is_near(to), "a line needs two different points");
        Self { start: from, direction: to - from }
    }

    /// The line ax + by + c = 0, with ax + by + c > 0 to its left.
    ///
    /// # Panics
    ///
    /// If a and b are both 0, or a number is not finite.
    #[track_caller]
    pub fn from_equation(a: f64, b: f64, c: f64) -> Self {
        let length = a.hypot(b);
        assert!(length > 0.0 && (length + c).is_finite(), "the equation is not that of a line");
        let (inward, offset) = (Point::new(a, b) / length, -c / length);
        // A short direction far from the origin would count as parallel to too much.
        Self { start: inward * offset, direction: -inward.perpendicular() * offset.abs().max(1.0) }
    }

    /// The points as far from `left` as from `right`, with `left` to its left.
    ///
    /// # Panics
    ///
    /// If the two touch.
    #[track_caller]
    pub fn bisector(left: Point, right: Point) -> Self {
        let direction = Self::new(left, right).direction.perpendicular();
        Self { start: (left + right) / 2.0, direction }
    }

    /// A point on it: for [`new`](Self::new), the first.
    pub fn start(self) -> Point {
        self.start
    }

    /// The way that it runs: for [`new`](Self::new), from the first point to the second.
    pub fn direction(self) -> Point {
        self.direction
    }

    /// The side that `point` is on: `Anticlockwise` for the left, `Collinear` if it touches.
    pub fn side(self, point: Point) -> Orientation {
        match sign(self.signed_distance(point), self.size().max(point.size())) {
            Ordering::Less => Orientation::Clockwise,
            Ordering::Equal => Orientation::Collinear,
            Ordering::Greater => Orientation::Anticlockwise,
        }
    }

    /// The distance to `point`, negative if that is to the right.
    pub fn signed_distance(self, point: Point) -> f64 {
        self.direction.cross(point - self.start) / self.direction.length()
    }

    /// The distance to `point`.
    pub fn distance(self, point: Point) -> f64 {
        self.signed_distance(point).abs()
    }

    /// Its nearest point to `point`: the foot of the perpendicular.
    pub fn projection(self, point: Point) -> Point {
        let along = self.direction.dot(point - self.start) / self.direction.squared_length();
        self.start + self.direction * along
    }

    /// The mirror image of `point`.
    pub fn reflection(self, point: Point) -> Point {
        self.projection(point) * 2.0 - point
    }

    /// Whether the two run the same way or opposite ways. Identical lines do.
    pub fn is_parallel(self, other: Self) -> bool {
        self.turn(other).is_eq()
    }

    /// What it shares with `other`.
    pub fn intersection(self, other: Self) -> LineIntersection {
        if !self.is_parallel(other) {
            return LineIntersection::Point(self.crossing(other));
        }
        // The longer one's direction is the better known.
        let is_longer = self.direction.squared_length() >= other.direction.squared_length();
        let (longer, shorter) = if is_longer { (self, other) } else { (other, self) };
        match longer.side(shorter.start) {
            Orientation::Collinear => LineIntersection::Identical,
            _ => LineIntersection::Parallel,
        }
    }

    /// `Greater` if `other` heads to the left of it, and `Equal` if they are parallel.
    pub(super) fn turn(self, other: Self) -> Ordering {
        let longer = self.direction.length().max(other.direction.length());
        sign(self.direction.cross(other.direction) / longer, self.size().max(other.size()))
    }

    /// The common point of two lines that are not parallel.
    pub(super) fn crossing(self, other: Self) -> Point {
        let rate = self.direction.cross(other.direction);
        self.start + self.direction * ((other.start - self.start).cross(other.direction) / rate)
    }

    pub(super) fn size(self) -> f64 {
        self.start.size().max((self.start + self.direction).size())
    }
}
