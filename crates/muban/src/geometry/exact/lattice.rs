//! Lattice points and Pick's theorem
//!
//! Counts the points with integer coordinates on a segment, and on and inside a polygon.
//!
//! # Idea
//!
//! The lattice points of a segment cut it into gcd(dx, dy) equal steps. The sum of these over a
//! polygon's edges is the number B on its boundary. Pick's theorem says that the area of a simple
//! polygon is I + B/2 - 1, which gives the number I inside.
//!
//! # Cost
//!
//! O(log C) time for each edge, with C the largest coordinate, and O(1) memory.

use crate::geometry::polygon::edges;
use crate::geometry::{Point, double_area, on_segment};
use crate::math::gcd;

/// How many points with integer coordinates a polygon has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LatticeCount {
    /// Strictly inside.
    pub inside: u128,
    /// On an edge or at a corner.
    pub boundary: u128,
}

/// Counts the lattice points of the polygon with these corners, in O(n log C). They may run either
/// way. The polygon must not cross or touch itself, unless all its corners are on one line: so any
/// convex hull will do.
///
/// # Panics
///
/// If the area is too small for the boundary, which shows that the polygon is not simple. Other
/// such polygons go unnoticed, and their counts mean nothing.
///
/// # Examples
///
/// ```
/// use muban::geometry::{self, LatticeCount, Point};
///
/// let [a, b, c] = [(0, 0), (6, 0), (0, 4)].map(Point::from);
/// let count = geometry::polygon_lattice_count(&[a, b, c]);
/// assert_eq!(count, LatticeCount { inside: 7, boundary: 12 });
/// assert_eq!(geometry::segment_lattice_count((b, c)), 3);
/// ```
#[track_caller]
pub fn polygon_lattice_count(polygon: &[Point]) -> LatticeCount {
    let Some((&least, &greatest)) = polygon.iter().min().zip(polygon.iter().max()) else {
        return LatticeCount { inside: 0, boundary: 0 };
    };
    if polygon.iter().all(|&corner| on_segment(corner, (least, greatest))) {
        return LatticeCount { inside: 0, boundary: segment_lattice_count((least, greatest)) };
    }
    let boundary: u128 = edges(polygon).map(|edge| segment_lattice_count(edge) - 1).sum();
    let twice_inside = (double_area(polygon).unsigned_abs() + 2).checked_sub(boundary);
    LatticeCount { inside: twice_inside.expect("the polygon must be simple") / 2, boundary }
}

/// The number of lattice points on a segment, with its ends, in O(log C). The ends may be equal.
pub fn segment_lattice_count(segment: (Point, Point)) -> u128 {
    let (a, b) = segment;
    u128::from(gcd(a.x.abs_diff(b.x), a.y.abs_diff(b.y))) + 1
}
