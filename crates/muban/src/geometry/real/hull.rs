//! The convex hull of real points.

use super::{Point, Segment};

/// The corners of the convex hull, anticlockwise, in O(n log n). None touches the segment between
/// its neighbours, so points on one line leave its two ends, and points that touch leave one.
///
/// # Panics
///
/// If a coordinate is NaN.
#[track_caller]
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    assert!(!points.iter().any(|point| (point.x + point.y).is_nan()), "a coordinate is NaN");
    let mut sorted = points.to_vec();
    sorted.sort_unstable_by(|a, b| a.partial_cmp(b).unwrap());
    // Rounding shuffles the points of a vertical edge, so the chains must allow no tolerance.
    let mut corners = chain(sorted.iter());
    corners.extend(chain(sorted.iter().rev()));
    if corners.is_empty() {
        return sorted;
    }
    without_flat_corners(corners)
}

/// The corners of the lower side from left to right, or the upper one backwards, but for the last.
fn chain<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for &point in points {
        while matches!(chain[..], [.., a, b] if (b - a).cross(point - b) <= 0.0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

fn without_flat_corners(corners: Vec<Point>) -> Vec<Point> {
    let is_flat = |a: Point, b: Point, c: Point| Segment::new(a, c).contains(b);
    let mut kept: Vec<Point> = Vec::new();
    for corner in corners {
        while matches!(kept[..], [.., a, b] if is_flat(a, b, corner)) {
            kept.pop();
        }
        kept.push(corner);
    }
    let mut ring = &kept[..];
    while let [first, .., last] = *ring {
        if is_flat(ring[ring.len() - 2], last, first) {
            ring = &ring[..ring.len() - 1];
        } else if is_flat(last, first, ring[1]) {
            ring = &ring[1..];
        } else {
            break;
        }
    }
    ring.to_vec()
}
