//! Manhattan minimum spanning tree
//!
//! Connects points at the least total length, where an edge is |dx| + |dy| long, without looking at
//! all n² pairs.
//!
//! # Idea
//!
//! Cut the plane around a point into eight octants. Two points in one octant are no farther from
//! each other than the farther is from the centre, so only the edge to the nearest is needed. An
//! edge has two ends, so four octants will do, and Kruskal's algorithm gets at most 4n edges.
//!
//! In the octant 0 ≤ dy ≤ dx the distance is the gain in x + y. Sweep by x + y, and keep the points
//! that still wait for a neighbour ordered by y. None is in another's octant, so x - y falls along
//! that order, and those that have the new point in their octant are a run just below it.
//! Reflections give the other three octants.
//!
//! # Cost
//!
//! O(n log n) time and O(n) memory.

use super::bounds::check_bounds;
use crate::geometry::Point;
use crate::structure::UnionFind;
use std::collections::BTreeMap;

/// The least total Manhattan length of a tree on the points, and its edges as pairs of indices, in
/// O(n log n). The edges come from the shortest, each with its lower index first. Points may repeat.
///
/// # Panics
///
/// If a coordinate is 2^62 or more in size, or there are 2^31 points or more.
///
/// # Examples
///
/// ```
/// use muban::geometry::{self, Point};
///
/// let points = [(0, 0), (7, 3), (2, 3), (6, 1)].map(Point::from);
/// let (length, mut edges) = geometry::manhattan_spanning_tree(&points);
/// edges.sort();
/// assert_eq!((length, edges), (13, vec![(0, 2), (1, 2), (1, 3)]));
/// ```
#[track_caller]
pub fn manhattan_spanning_tree(points: &[Point]) -> (i128, Vec<(usize, usize)>) {
    check_bounds(points);
    assert!(points.len() < 1 << 31, "there must be fewer than 2^31 points");
    let mut candidates = Vec::new();
    for octant in 0..4 {
        let reflect = |&Point { x, y }: &Point| [(x, y), (y, x), (y, -x), (-x, y)][octant];
        add_nearest(points.iter().map(reflect), &mut candidates);
    }
    candidates.sort_unstable_by_key(|&(length, _, _)| length);
    let (mut trees, mut total, mut edges) = (UnionFind::new(points.len()), 0, Vec::new());
    for (length, a, b) in candidates {
        if trees.union(a as usize, b as usize) {
            total += i128::from(length);
            edges.push((a.min(b) as usize, a.max(b) as usize));
        }
    }
    (total, edges)
}

/// Adds `(length, from, to)` from each point to its nearest in the octant 0 ≤ dy ≤ dx.
fn add_nearest(points: impl Iterator<Item = (i64, i64)>, edges: &mut Vec<(u64, u32, u32)>) {
    let mut sorted: Vec<_> = points.zip(0..).map(|((x, y), index)| (x + y, x, index)).collect();
    // A tie goes to the point nearer the diagonal, so that no two edges are dropped for each other.
    sorted.sort_unstable_by_key(|&(sum, x, _)| (sum, x));
    let mut waiting: BTreeMap<i64, (i64, u32)> = BTreeMap::new();
    for (sum, x, index) in sorted {
        let y = sum - x;
        while let Some((&other_y, &(other_x, other))) = waiting.range(..=y).next_back() {
            if x - other_x < y - other_y {
                break;
            }
            edges.push((sum.abs_diff(other_x + other_y), other, index));
            waiting.remove(&other_y);
        }
        waiting.insert(y, (x, index));
    }
}
