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

use super::point::sign;
use super::{Point, TOLERANCE};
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
    /// The angle by which its direction may be off.
    pub(super) slack: f64,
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
        let is_whole = [from.x, from.y, to.x, to.y].iter().all(|&it| it == it as i64 as f64);
        let size = if is_whole { 0.0 } else { from.size().max(to.size()).max(1.0) };
        let slack = TOLERANCE * (size / from.distance(to)).max(1.0);
        Self { start: from, direction: to - from, slack }
    }

    /// The line that runs from `start` along the vector `direction`.
    ///
    /// # Panics
    ///
    /// If `direction` is zero, or a number is not finite.
    #[track_caller]
    pub fn from_direction(start: Point, direction: Point) -> Self {
        assert!((start.length() + direction.length()).is_finite(), "a line needs finite points");
        assert!(direction.length() > 0.0, "a line needs a direction");
        Self { start, direction, slack: TOLERANCE }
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
        Self::from_direction(inward * offset, -inward.perpendicular())
    }

    /// The points as far from `left` as from `right`, with `left` to its left.
    ///
    /// # Panics
    ///
    /// If the two touch.
    #[track_caller]
    pub fn bisector(left: Point, right: Point) -> Self {
        let line = Self::new(left, right);
        Self { start: (left + right) / 2.0, direction: line.direction.perpendicular(), ..line }
    }

    /// The parallel line `distance` to its left, or to its right if that is negative.
    pub fn shifted(self, distance: f64) -> Self {
        let across = self.direction.perpendicular() / self.direction.length();
        Self { start: self.start + across * distance, ..self }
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
        let (surer, other) = if self.slack <= other.slack { (self, other) } else { (other, self) };
        match surer.side(other.start) {
            Orientation::Collinear => LineIntersection::Identical,
            _ => LineIntersection::Parallel,
        }
    }

    /// `Greater` if `other` heads to the left of it, and `Equal` if they are parallel.
    pub(super) fn turn(self, other: Self) -> Ordering {
        let sine = self.sine(other);
        if sine.abs() <= self.slack.max(other.slack) {
            Ordering::Equal
        } else {
            sine.total_cmp(&0.0)
        }
    }

    /// The sine of the turn to `other`.
    pub(super) fn sine(self, other: Self) -> f64 {
        self.direction.cross(other.direction) / (self.direction.length() * other.direction.length())
    }

    /// The common point of two lines that are not parallel.
    pub(super) fn crossing(self, other: Self) -> Point {
        let rate = precise_cross(self.direction, other.direction);
        self.start
            + self.direction * (precise_cross(other.start - self.start, other.direction) / rate)
    }

    pub(super) fn size(self) -> f64 {
        self.start.size().max((self.start + self.direction).size())
    }
}

/// The cross product by Kahan's method, which keeps its digits where the two are all but parallel.
fn precise_cross(a: Point, b: Point) -> f64 {
    let rounded = a.y * b.x;
    a.x.mul_add(b.y, -rounded) - a.y.mul_add(b.x, -rounded)
}
