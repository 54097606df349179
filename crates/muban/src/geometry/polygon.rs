//! Polygon area and point in polygon
//!
//! Measures a polygon, and tells whether a point is inside it, outside it or on its boundary. The
//! polygon need not be convex.
//!
//! # Idea
//!
//! Each edge forms a triangle with the origin, whose signed area is half the cross product of its
//! ends. In the sum of these, all that lies outside the polygon cancels. Twice the area is
//! therefore an integer, and its sign tells which way the corners run.
//!
//! A ray from a point inside leaves the polygon once more than it enters, so it crosses an odd
//! number of edges. Shoot it to the right, and count a corner on the ray as lying just below it:
//! then a ray through a corner or along an edge needs no case of its own.
//!
//! # Cost
//!
//! O(n) time for either, and O(1) memory.

use super::{Point, on_segment};

/// Twice the area of the polygon with these corners, in O(n): positive if they run anticlockwise,
/// and negative if clockwise. Where edges cross, a region counts as often as they wind around it.
///
/// # Panics
///
/// If the result does not fit. It does for any simple polygon with coordinates below 2^62 in size.
///
/// # Examples
///
/// ```
/// use muban::geometry::{self, Location, Point};
///
/// let dart = [(0, 0), (2, 1), (5, 0), (2, 4)].map(Point::from);
/// assert_eq!(geometry::double_area(&dart), 15);
/// assert_eq!(geometry::locate(Point::new(2, 2), &dart), Location::Inside);
/// assert_eq!(geometry::locate(Point::new(1, 2), &dart), Location::Boundary);
/// assert_eq!(geometry::locate(Point::new(2, 0), &dart), Location::Outside);
/// ```
#[track_caller]
pub fn double_area(polygon: &[Point]) -> i128 {
    // A partial sum may overflow where the whole fits, so wraps are counted until they cancel.
    let (mut area, mut wraps) = (0i128, 0);
    for (a, b) in edges(polygon) {
        let (sum, wrapped) = area.overflowing_add(a.cross(b));
        (area, wraps) = (sum, wraps + i128::from(wrapped) * a.cross(b).signum());
    }
    assert!(wraps == 0, "an area overflows 128 bits");
    area
}

/// Where a point is in relation to a polygon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Strictly inside.
    Inside,
    /// On an edge or at a corner.
    Boundary,
    /// Strictly outside.
    Outside,
}

/// Where `point` is in relation to the polygon with these corners, in O(n). They may run either
/// way. Where edges cross, the inside is what they wind around an odd number of times.
#[track_caller]
pub fn locate(point: Point, polygon: &[Point]) -> Location {
    let mut is_inside = false;
    for (a, b) in edges(polygon) {
        if on_segment(point, (a, b)) {
            return Location::Boundary;
        }
        let (low, high) = if a.y < b.y { (a, b) } else { (b, a) };
        is_inside ^= (low.y..high.y).contains(&point.y) && (high - low).cross(point - low) > 0;
    }
    if is_inside { Location::Inside } else { Location::Outside }
}

pub(super) fn edges(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> + '_ {
    polygon.last().into_iter().chain(polygon).copied().zip(polygon.iter().copied())
}
