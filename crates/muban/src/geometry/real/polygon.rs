//! Real polygons: area, centroid and cutting
//!
//! Measures a polygon whose corners are not integers, and cuts it along a line.
//!
//! # Idea
//!
//! Each edge forms a triangle with the first corner. Their signed areas add up to the polygon's, and
//! their centroids, weighted by those areas, to its centroid. To cut, go round once: keep each
//! corner that is not to the right of the line, and add a corner wherever an edge passes through it.
//!
//! # Cost
//!
//! O(n) time for each.

use super::point::sign;
use super::{Line, Point, Segment};
use crate::geometry::{Location, Orientation};

/// The part of a polygon to the left of `line`, in O(n), with its corners running as before. It is
/// empty if no corner is strictly to the left.
///
/// Where a polygon that is not convex falls into pieces, edges along the line join them, and add
/// nothing to the area.
///
/// # Examples
///
/// ```
/// use muban::geometry::real::{self, Line, Point};
///
/// let square = [(0.0, 0.0), (6.0, 0.0), (6.0, 6.0), (0.0, 6.0)].map(Point::from);
/// let upper = real::cut(&square, Line::new(square[0], square[2]));
/// assert_eq!(upper, [square[0], square[2], square[3]]);
/// assert_eq!(real::area(&upper), 18.0);
/// assert_eq!(real::centroid(&upper), Some(Point::new(2.0, 4.0)));
/// ```
pub fn cut(polygon: &[Point], line: Line) -> Vec<Point> {
    let mut kept = Vec::new();
    if polygon.iter().any(|&corner| line.side(corner) == Orientation::Anticlockwise) {
        for edge in edges(polygon) {
            kept.extend(edge.passage(line));
            if line.side(edge.to) != Orientation::Clockwise {
                kept.push(edge.to);
            }
        }
    }
    kept
}

/// The area of the polygon with these corners, in O(n): positive if they run anticlockwise, and
/// negative if clockwise.
pub fn area(polygon: &[Point]) -> f64 {
    fan(polygon).fold(0.0, |sum, (u, v)| sum + u.cross(v) / 2.0)
}

/// The length of its boundary, in O(n).
pub fn perimeter(polygon: &[Point]) -> f64 {
    edges(polygon).fold(0.0, |sum, edge| sum + edge.length())
}

/// The centre of mass of its inside, or `None` if it is flat, in O(n).
pub fn centroid(polygon: &[Point]) -> Option<Point> {
    let (area, length) = (area(polygon), perimeter(polygon));
    let size = polygon.iter().fold(0.0, |size, corner| corner.size().max(size));
    if area == 0.0 || sign(area / length, size).is_eq() {
        return None;
    }
    let moment = fan(polygon).fold(Point::default(), |sum, (u, v)| sum + (u + v) * u.cross(v));
    Some(polygon[0] + moment / (6.0 * area))
}

/// Where `point` is in relation to the polygon, in O(n), as [`geometry::locate`](crate::geometry::locate)
/// tells it for integers.
pub fn locate(point: Point, polygon: &[Point]) -> Location {
    let mut is_inside = false;
    for edge in edges(polygon) {
        if edge.contains(point) {
            return Location::Boundary;
        }
        let (a, b) = (edge.from - point, edge.to - point);
        is_inside ^= (a.y > 0.0) != (b.y > 0.0) && (a.cross(b) > 0.0) == (b.y > 0.0);
    }
    if is_inside { Location::Inside } else { Location::Outside }
}

pub(super) fn edges(polygon: &[Point]) -> impl Iterator<Item = Segment> + '_ {
    polygon.last().into_iter().chain(polygon).zip(polygon).map(|(&a, &b)| Segment::new(a, b))
}

/// The ends of each edge as seen from the first corner, which loses fewer digits than the origin.
fn fan(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> + '_ {
    polygon.windows(2).map(move |ends| (ends[0] - polygon[0], ends[1] - polygon[0]))
}
