//! The area that a disc shares with another, or with a polygon.

use super::polygon::edges;
use super::{Chord, Circle, CircleIntersection, Point, Segment};
use std::f64::consts::PI;

impl Circle {
    /// The area inside it.
    pub fn area(self) -> f64 {
        PI * self.radius * self.radius
    }

    /// The area inside both circles.
    pub fn overlap_area(self, other: Self) -> f64 {
        // Moved to the origin, small circles far from it lose no digits.
        let offset = other.center - self.center;
        let first = Self { center: Point::default(), ..self };
        match first.intersection(Self { center: offset, ..other }) {
            CircleIntersection::Apart | CircleIntersection::TangentOutside(_) => 0.0,
            CircleIntersection::Crossing(_, corner) => {
                self.cap(offset.angle_to(corner)) + other.cap((corner - offset).angle_to(-offset))
            }
            _ => self.area().min(other.area()),
        }
    }

    /// The area inside both it and the simple polygon with these corners, in O(n). They may run
    /// either way.
    pub fn polygon_overlap_area(self, polygon: &[Point]) -> f64 {
        let circle = Self { center: Point::default(), ..self };
        let moved = |edge: Segment| Segment::new(edge.from - self.center, edge.to - self.center);
        edges(polygon).map(|edge| circle.swept_area(moved(edge))).sum::<f64>().abs()
    }

    /// The area beyond a chord that spans twice `half_angle`.
    fn cap(self, half_angle: f64) -> f64 {
        let angle = 2.0 * half_angle.abs();
        // Below this the difference would cancel, and its series is exact to the last digits.
        let square = angle * angle;
        let series = angle * square / 6.0 * (1.0 - square / 20.0 * (1.0 - square / 42.0));
        self.radius * self.radius / 2.0 * if angle < 0.03 { series } else { angle - angle.sin() }
    }

    /// The signed area that a circle round the origin shares with the triangle from there to `edge`.
    fn swept_area(self, edge: Segment) -> f64 {
        let sector = |a: Point, b: Point| self.radius * self.radius * a.angle_to(b) / 2.0;
        match edge.line().map(|line| self.line_intersection(line)) {
            Some(Chord::Secant(enters, leaves)) => {
                let (enters, leaves) = (edge.nearest(enters), edge.nearest(leaves));
                sector(edge.from, enters) + enters.cross(leaves) / 2.0 + sector(leaves, edge.to)
            }
            Some(_) => sector(edge.from, edge.to),
            None => 0.0,
        }
    }
}
