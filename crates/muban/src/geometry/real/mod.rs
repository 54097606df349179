//! Plane geometry on floating-point numbers: lines, segments, circles, polygons and areas.
//!
//! Where the input is integers and the answer only a decision, the exact functions of
//! [`geometry`](super) are safer.
//!
//! # Tolerance
//!
//! One rule makes every decision. **Two things touch if they are at most [`TOLERANCE`] × s apart,
//! where s is the greatest size of a coordinate or radius among them, or 1 if that is more.**
//!
//! Two lines are parallel if their angle is at most [`TOLERANCE`] radians. A line through two points
//! that are l apart and not integers is less sure of its direction, and allows s / l times that, if
//! that is more. So where the direction is known, use [`Line::from_direction`] or [`Line::shifted`].
//!
//! That leaves computed points about four digits of room for rounding. On figures given in integers
//! it errs only where they are large: sides and parallels are exact to 10^5 in size, and all else to
//! 300. At 10^9, things touch that are 0.001 apart, so move a small figure to the origin first.
//!
//! Coordinates must be finite and below 10^100 in size.

mod circle;
mod circle_areas;
mod enclosing_circle;
mod half_planes;
mod hull;
mod integration;
mod line;
mod point;
mod polygon;
mod segment;
mod tangents;

pub use circle::{Chord, Circle, CircleIntersection};
pub use enclosing_circle::enclosing_circle;
pub use half_planes::{Region, half_plane_intersection};
pub use hull::convex_hull;
pub use integration::integrate;
pub use line::{Line, LineIntersection};
pub use point::{Point, TOLERANCE};
pub use polygon::{area, centroid, cut, locate, perimeter};
pub use segment::{Segment, SegmentIntersection};
pub use tangents::Tangents;
