//! Real segments: distances and intersections.

use super::point::sign;
use super::{Line, Point};
use crate::geometry::Orientation::{Anticlockwise, Clockwise};

/// A segment with both of its ends, which may be equal. Every method costs O(1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// One end.
    pub from: Point,
    /// The other end.
    pub to: Point,
}

/// What two segments share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SegmentIntersection {
    /// Nothing.
    Apart,
    /// One point that is an end of neither.
    Crossing(Point),
    /// One point that is an end of at least one of them.
    Touch(Point),
    /// A stretch, which runs the way of the first.
    Overlap(Segment),
}

impl Segment {
    /// The segment between two points.
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    /// The distance between its ends.
    pub fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    /// The line through it, or `None` if its ends touch.
    pub fn line(self) -> Option<Line> {
        (!self.from.is_near(self.to)).then(|| Line::new(self.from, self.to))
    }

    /// Its nearest point to `point`.
    pub fn nearest(self, point: Point) -> Point {
        let direction = self.to - self.from;
        let along = direction.dot(point - self.from);
        if along <= 0.0 {
            self.from
        } else if along >= direction.squared_length() {
            self.to
        } else {
            self.from + direction * (along / direction.squared_length())
        }
    }

    /// The distance to `point`.
    pub fn distance(self, point: Point) -> f64 {
        self.nearest(point).distance(point)
    }

    /// Whether `point` touches it.
    pub fn contains(self, point: Point) -> bool {
        sign(self.distance(point), self.from.size().max(self.to.size())).is_eq()
    }

    /// The distance to `other`.
    pub fn segment_distance(self, other: Self) -> f64 {
        let from_ends = |of: Self, to: Self| to.distance(of.from).min(to.distance(of.to));
        let least = from_ends(self, other).min(from_ends(other, self));
        // An end may reach across by less than the tolerance.
        let straddles = |of: Self, to: Self| {
            let is_left = |end: Point| (to.to - to.from).cross(end - to.from) > 0.0;
            is_left(of.from) != is_left(of.to)
        };
        let crosses = straddles(self, other) && straddles(other, self);
        if crosses && self.intersection(other) != SegmentIntersection::Apart { 0.0 } else { least }
    }

    /// What it shares with `other`.
    pub fn intersection(self, other: Self) -> SegmentIntersection {
        if let Some(point) = self.crossing(other) {
            return SegmentIntersection::Crossing(point);
        }
        // Otherwise what they share begins and ends at an end of one of them.
        let ends = [(self.from, other), (self.to, other), (other.from, self), (other.to, self)];
        let shared = || ends.iter().filter(|(end, of)| of.contains(*end)).map(|&(end, _)| end);
        let along = |point: &Point| (self.to - self.from).dot(*point - self.from);
        let order = |a: &Point, b: &Point| along(a).total_cmp(&along(b));
        match shared().min_by(order).zip(shared().max_by(order)) {
            None => SegmentIntersection::Apart,
            Some((first, last)) if first.is_near(last) => SegmentIntersection::Touch(first),
            Some((first, last)) => SegmentIntersection::Overlap(Self::new(first, last)),
        }
    }

    /// Where `point` goes if the plane is moved, turned and scaled so that this segment becomes
    /// `image`, end for end. `None` if its own ends touch.
    pub fn transform(self, image: Self, point: Point) -> Option<Point> {
        let (old, new) = (self.line()?.direction, image.to - image.from);
        let offset = point - self.from;
        let turned = new * old.dot(offset) + new.perpendicular() * old.cross(offset);
        Some(image.from + turned / old.squared_length())
    }

    /// Where it passes from one side of `line` strictly to the other.
    pub(super) fn passage(self, line: Line) -> Option<Point> {
        let sides = (line.side(self.from), line.side(self.to));
        matches!(sides, (Clockwise, Anticlockwise) | (Anticlockwise, Clockwise)).then(|| {
            let (before, after) = (line.distance(self.from), line.distance(self.to));
            self.from + (self.to - self.from) * (before / (before + after))
        })
    }

    fn crossing(self, other: Self) -> Option<Point> {
        other.passage(self.line()?).and(self.passage(other.line()?))
    }
}
