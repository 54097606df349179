//! The bound on coordinates, under which their sums and differences fit 64 bits.

use crate::geometry::Point;

#[track_caller]
pub(super) fn check_bounds(points: &[Point]) {
    let fits = |point: &Point| (point.x.unsigned_abs() | point.y.unsigned_abs()) < 1 << 62;
    assert!(points.iter().all(fits), "coordinates must be below 2^62 in size");
}
