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

/// A round drops no two neighbours, lest the errors add up along a curve. A corner that is not flat
/// stays so, hence there are O(log n) rounds.
fn without_flat_corners(mut corners: Vec<Point>) -> Vec<Point> {
    while let [_, .., last] = corners[..] {
        let (mut kept, mut may_drop) = (Vec::new(), true);
        for (i, &corner) in corners.iter().enumerate() {
            let previous = *kept.last().unwrap_or(&last);
            let next = *corners.get(i + 1).or(kept.first()).unwrap_or(&corner);
            let is_dropped = may_drop && Segment::new(previous, next).contains(corner);
            if !is_dropped {
                kept.push(corner);
            }
            may_drop = !is_dropped;
        }
        if kept.len() == corners.len() {
            break;
        }
        corners = kept;
    }
    corners
}
