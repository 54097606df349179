//! The area that a disc shares with another, or with a polygon.

use super::circle::leg;
use super::polygon::edges;
use super::{Circle, CircleIntersection, Line, Point, Segment};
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
        if edge.length() == 0.0 {
            return 0.0;
        }
        // Far from the centre, a × b would lose more digits.
        let cross = |a: Point, b: Point| a.cross(b - a);
        let angle = |a: Point, b: Point| Point::new(a.dot(b), cross(a, b)).angle();
        let sector = |a: Point, b: Point| self.radius * self.radius * angle(a, b) / 2.0;
        // The area has no jump at a tangency, so a tolerance would only blur it.
        let line = Line::from_direction(edge.from, edge.to - edge.from);
        let (foot, distance) = (line.projection(self.center), line.distance(self.center));
        if distance >= self.radius {
            return sector(edge.from, edge.to);
        }
        let half = line.direction * (leg(self.radius, distance) / edge.length());
        let (enters, leaves) = (edge.nearest(foot - half), edge.nearest(foot + half));
        sector(edge.from, enters) + cross(enters, leaves) / 2.0 + sector(leaves, edge.to)
    }
}
