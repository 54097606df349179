//! Sorting by angle
//!
//! Orders vectors by their direction, anticlockwise, with no trigonometry. It is the first step of
//! every sweep around a point.
//!
//! # Idea
//!
//! The sign of a cross product tells which of two vectors comes first, but only if they are less
//! than half a turn apart. So compare first by the half of the plane that each lies in, and within
//! a half by the cross product. To start from another direction, move the vectors that come before
//! it to the end.
//!
//! # Cost
//!
//! O(1) for a comparison, and O(n log n) time and no extra memory to sort.

use crate::geometry::Point;
use std::cmp::Ordering;

/// Sorts vectors anticlockwise from the direction `start`, in O(n log n). Those along `start` come
/// first, and of two in one direction the shorter does. The zero vector points along the positive x
/// axis, as it does for `atan2`. Any coordinates will do.
///
/// # Examples
///
/// ```
/// use muban::geometry::{self, Point};
///
/// let mut points = [(0, -1), (2, 2), (-3, 0), (1, 1), (5, 0)].map(Point::from);
/// geometry::sort_by_angle(&mut points, Point::new(1, 0));
/// assert_eq!(points, [(5, 0), (1, 1), (2, 2), (-3, 0), (0, -1)].map(Point::from));
///
/// // Indices, around a centre, from straight up.
/// let (center, up, mut order) = (Point::new(1, 0), Point::new(0, 1), [0, 1, 2, 3, 4]);
/// order.sort_by(|&i, &j| {
///     geometry::compare_angles_from(up, points[i] - center, points[j] - center)
/// });
/// assert_eq!(order, [1, 3, 4, 0, 2]);
/// ```
pub fn sort_by_angle(vectors: &mut [Point], start: Point) {
    let size = |vector: Point| (vector.x.unsigned_abs(), vector.y.unsigned_abs());
    vectors.sort_unstable_by(|&a, &b| compare_angles(a, b).then_with(|| size(a).cmp(&size(b))));
    let before = vectors.partition_point(|&vector| compare_angles(vector, start).is_lt());
    vectors.rotate_left(before);
}

/// Compares the angles of two vectors, taken in [0, 2π) anticlockwise from the positive x axis, in
/// O(1). Length does not count, and the zero vector has the angle 0. Any coordinates will do.
#[inline]
pub fn compare_angles(a: Point, b: Point) -> Ordering {
    let nonzero = |vector| if vector == Point::new(0, 0) { Point::new(1, 0) } else { vector };
    let is_lower = |vector: Point| (vector.y, vector.x) < (0, 0);
    is_lower(a).cmp(&is_lower(b)).then_with(|| nonzero(b).cross(nonzero(a)).cmp(&0))
}

/// [`compare_angles`] with the angles taken from the direction `start`, in O(1). The zero vector
/// still points along the positive x axis.
#[inline]
pub fn compare_angles_from(start: Point, a: Point, b: Point) -> Ordering {
    let is_before = |vector| compare_angles(vector, start).is_lt();
    is_before(a).cmp(&is_before(b)).then_with(|| compare_angles(a, b))
}
