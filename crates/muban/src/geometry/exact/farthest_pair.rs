//! Farthest pair of points
//!
//! Finds the two points that are farthest from each other, which give the diameter of the set.
//!
//! # Idea
//!
//! Both are corners of the convex hull, and two parallel lines through them hold the hull between
//! them. Start with upright lines through the least and the greatest corner, and turn them together
//! through half a turn. Each step moves on the corner whose next edge the lines reach first, which
//! a cross product tells. This method is called rotating calipers.
//!
//! # Cost
//!
//! O(n log n) time for the hull, then O(n). O(n) memory.

use super::ConvexPolygon;
use crate::geometry::Point;

/// The greatest squared distance between two of the points, and the indices of two that have it,
/// the lower first. It is `None` for fewer than two, and costs O(n log n).
///
/// # Panics
///
/// If a coordinate is 2^62 or more in size.
///
/// # Examples
///
/// ```
/// use muban::geometry::{self, Point};
///
/// let points = [(0, 0), (7, 3), (2, 6), (6, 1)].map(Point::from);
/// assert_eq!(geometry::farthest_pair(&points), Some((58, (0, 1))));
/// ```
#[track_caller]
pub fn farthest_pair(points: &[Point]) -> Option<(i128, (usize, usize))> {
    let hull = ConvexPolygon::from_slice(points);
    let (count, greatest) = (hull.corners().len(), hull.greatest);
    if count < 2 {
        return (points.len() >= 2).then_some((0, (0, 1)));
    }
    let (mut lower, mut upper) = (0, greatest);
    let (mut most, mut ends) = (0, [Point::default(); 2]);
    while lower < greatest || upper < count {
        let (a, b) = (hull.corner(lower), hull.corner(upper));
        let squared = (a - b).squared_length();
        if squared > most {
            (most, ends) = (squared, [a, b]);
        }
        if upper == count || lower < greatest && hull.edge(lower).cross(hull.edge(upper)) < 0 {
            lower += 1;
        } else {
            upper += 1;
        }
    }
    let index = |end| points.iter().position(|&point| point == end);
    let (a, b) = (index(ends[0])?, index(ends[1])?);
    Some((most, (a.min(b), a.max(b))))
}
