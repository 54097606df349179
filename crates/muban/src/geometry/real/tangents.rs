//! Tangents to a circle from a point, and those that two circles share.
//!
//! A common tangent with the unit normal n touches at c1 + r1 · n and c2 + r2 · n, so
//! n · (c2 - c1) = r1 - r2. For one that passes between the circles, negate r2.

use super::circle::leg;
use super::point::sign;
use super::{Circle, Line, Point, Segment};
use std::cmp::Ordering::{Equal, Greater, Less};

/// The tangents of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tangents {
    /// There is none.
    None,
    /// One line, which touches both at its [`start`](Line::start). Two different circles of
    /// radius 0 also have one: the line from the first to the second.
    One(Line),
    /// Two, each from where it touches the first to where it touches the second. Seen from the first
    /// centre towards the second, the one that starts on the right comes first.
    Two(Segment, Segment),
    /// Infinitely many, since the circles are identical.
    Infinite,
}

impl Circle {
    /// The tangents through `point`: `None` from inside, and `One` from the circle itself.
    pub fn tangents_from(self, point: Point) -> Tangents {
        self.tangents(point, 0.0)
    }

    /// The common tangents that have both circles on one side.
    pub fn outer_tangents(self, other: Self) -> Tangents {
        self.tangents(other.center, other.radius)
    }

    /// The common tangents that pass between the circles.
    pub fn inner_tangents(self, other: Self) -> Tangents {
        self.tangents(other.center, -other.radius)
    }

    fn tangents(self, center: Point, signed_radius: f64) -> Tangents {
        let size = self.size().max(center.size()).max(signed_radius.abs());
        let (offset, difference) = (center - self.center, self.radius - signed_radius);
        let distance = offset.length();
        if sign(distance, size).is_eq() {
            return if sign(difference, size).is_eq() {
                Tangents::Infinite
            } else {
                Tangents::None
            };
        }
        if sign(self.radius + signed_radius.abs(), size).is_eq() {
            return Tangents::One(Line::new(self.center, center));
        }
        let unit = offset / distance;
        match sign(distance - difference.abs(), size) {
            Less => Tangents::None,
            Equal => {
                let start = self.center + unit * self.radius.copysign(difference);
                Tangents::One(Line { start, ..Line::bisector(self.center, center) })
            }
            Greater => {
                let across = unit.perpendicular() * leg(distance, difference);
                let [right, left] = [-across, across].map(|across| {
                    let normal = (unit * difference + across) / distance;
                    Segment::new(
                        self.center + normal * self.radius,
                        center + normal * signed_radius,
                    )
                });
                Tangents::Two(right, left)
            }
        }
    }
}
