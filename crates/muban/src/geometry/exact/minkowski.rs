//! Minkowski sum
//!
//! Finds the set of all sums a + b, with a in one convex polygon and b in another. With the second
//! reflected in the origin, these are the moves that make it meet the first.
//!
//! # Idea
//!
//! The extreme point of the sum in any direction is the sum of the two extreme points. As the
//! direction turns, one of them moves along an edge of its own polygon. So the sum has the edges of
//! both, in order of angle: start from the two least corners, and merge the two lists of edges.
//!
//! # Cost
//!
//! O(n + m) time and memory.

use super::{ConvexPolygon, compare_angles_from};
use crate::geometry::Point;
use std::cmp::Ordering;

/// The first direction after straight down, where the edges of every polygon start.
const START: Point = Point::new(1, i64::MIN);

/// The Minkowski sum of two convex polygons, in O(n + m). It is empty if either is.
///
/// # Panics
///
/// If a coordinate does not fit, which takes a sum of sums. Where the sum's coordinates reach 2^62
/// in size, a query on it is exact or panics.
///
/// # Examples
///
/// ```
/// use muban::geometry::{self, ConvexPolygon, Location, Point};
///
/// let triangle = ConvexPolygon::new([(0, 0), (2, 0), (0, 2)].map(Point::from));
/// let stick = ConvexPolygon::new([(5, 0), (6, 0)].map(Point::from));
/// let sum = geometry::minkowski_sum(&triangle, &stick);
/// assert_eq!(sum.corners(), [(5, 0), (8, 0), (6, 2), (5, 2)].map(Point::from));
///
/// // Moved by (-4, 1), the stick touches the triangle.
/// let reflected = ConvexPolygon::new(stick.corners().iter().map(|&corner| -corner));
/// let moves = geometry::minkowski_sum(&triangle, &reflected);
/// assert_eq!(moves.locate(Point::new(-4, 1)), Location::Boundary);
/// ```
#[track_caller]
pub fn minkowski_sum(first: &ConvexPolygon, second: &ConvexPolygon) -> ConvexPolygon {
    if first.corners().is_empty() || second.corners().is_empty() {
        return ConvexPolygon::default();
    }
    // A single point has no edge.
    let [n, m] = [first, second].map(|it| if it.greatest == 0 { 0 } else { it.corners().len() });
    let (mut i, mut j, mut corners) = (0, 0, Vec::with_capacity(n + m));
    loop {
        corners.push(first.corner(i) + second.corner(j));
        let order = match (i < n, j < m) {
            (true, true) => compare_angles_from(START, first.edge(i), second.edge(j)),
            (true, false) => Ordering::Less,
            (false, _) => Ordering::Greater,
        };
        // Two edges in one direction become one.
        i += usize::from(order.is_le());
        j += usize::from(order.is_ge());
        if i >= n && j >= m {
            return ConvexPolygon::from_hull(corners);
        }
    }
}
