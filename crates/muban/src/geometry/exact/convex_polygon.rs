//! Queries on a convex polygon
//!
//! Tells whether a point is inside a convex polygon, and which corner lies farthest in a direction,
//! each by a binary search.
//!
//! # Idea
//!
//! The least and the greatest corner cut the boundary into a lower and an upper chain, and each is
//! sorted. Find the edge of each chain that spans the point: it is inside if it lies to the left of
//! both. Comparing by x and then by y acts as a slight tilt, so upright edges need no care.
//!
//! The edges are sorted too, by angle. The boundary advances in a direction until its edges have
//! turned a right angle past it, and the corner where that happens is the extreme one.
//!
//! # Cost
//!
//! O(n log n) time and O(n) memory to build, and O(log n) for a query.

use super::bounds::check_bounds;
use super::compare_angles_from;
use crate::geometry::{Location, Point, convex_hull};
use crate::util::first_true;
use std::cmp::Ordering;

/// A convex polygon. It may also be a segment, a point or empty, and then has no inside.
///
/// # Examples
///
/// ```
/// use muban::geometry::{ConvexPolygon, Location, Point};
///
/// let polygon = ConvexPolygon::new([(0, 4), (1, 1), (6, 0), (0, 0)].map(Point::from));
/// assert_eq!(polygon.corners(), [(0, 0), (6, 0), (0, 4)].map(Point::from));
/// assert_eq!(polygon.locate(Point::new(2, 2)), Location::Inside);
/// assert_eq!(polygon.locate(Point::new(3, 2)), Location::Boundary);
/// // x + 2y is greatest at (0, 4).
/// assert_eq!(polygon.extreme(Point::new(1, 2)), Some(2));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConvexPolygon {
    corners: Vec<Point>,
    /// The index of the greatest corner, where the lower chain ends and the upper begins.
    pub(super) greatest: usize,
}

impl ConvexPolygon {
    /// The convex hull of the points, in O(n log n). So a polygon's corners may come in any order.
    ///
    /// # Panics
    ///
    /// If a coordinate is 2^62 or more in size.
    #[track_caller]
    pub fn new(points: impl IntoIterator<Item = Point>) -> Self {
        Self::from_slice(&points.into_iter().collect::<Vec<_>>())
    }

    /// [`new`](Self::new) on borrowed points.
    #[track_caller]
    pub fn from_slice(points: &[Point]) -> Self {
        check_bounds(points);
        Self::from_hull(convex_hull(points))
    }

    /// The corners, anticlockwise from the least, in O(1). None repeats or lies inside an edge.
    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    /// Where `point` is in relation to the polygon, in O(log n).
    #[track_caller]
    pub fn locate(&self, point: Point) -> Location {
        let Some(&least) = self.corners.first() else { return Location::Outside };
        let greatest = self.corners[self.greatest];
        if point == least || point == greatest {
            return Location::Boundary;
        }
        if point < least || point > greatest {
            return Location::Outside;
        }
        let (lower, upper) = self.corners.split_at(self.greatest);
        let below = lower.partition_point(|&corner| corner < point) - 1;
        let above = lower.len() + upper.partition_point(|&corner| corner > point) - 1;
        let over_lower = self.edge(below).cross(point - self.corners[below]);
        let under_upper = self.edge(above).cross(point - self.corners[above]);
        match over_lower.min(under_upper).cmp(&0) {
            Ordering::Less => Location::Outside,
            Ordering::Equal => Location::Boundary,
            Ordering::Greater => Location::Inside,
        }
    }

    /// The index of a corner with the greatest dot product with `direction`, or `None` if the
    /// polygon is empty, in O(log n). If a whole edge faces that way, it is where the edge starts.
    #[track_caller]
    pub fn extreme(&self, direction: Point) -> Option<usize> {
        if self.corners.is_empty() {
            return None;
        }
        let (first, across) = (self.edge(0), Point::new((-direction).y, direction.x));
        let has_turned = |index| compare_angles_from(first, self.edge(index), across).is_ge();
        first_true(0..self.corners.len(), has_turned).or(Some(0))
    }

    /// The corners must be as [`convex_hull`] gives them.
    pub(super) fn from_hull(corners: Vec<Point>) -> Self {
        let greatest = corners.windows(2).take_while(|pair| pair[0] < pair[1]).count();
        Self { corners, greatest }
    }

    /// The index may be one past the last, which is the first corner again.
    #[inline]
    pub(super) fn corner(&self, index: usize) -> Point {
        self.corners[if index == self.corners.len() { 0 } else { index }]
    }

    /// The vector from a corner to the next.
    #[inline]
    #[track_caller]
    pub(super) fn edge(&self, index: usize) -> Point {
        self.corner(index + 1) - self.corners[index]
    }
}
