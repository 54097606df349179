//! Half-plane intersection
//!
//! The region that lies to the left of every line: what a set of linear inequalities in two
//! unknowns allows, or where a polygon can be seen whole from.
//!
//! # Idea
//!
//! Sort the lines by direction into a ring, and of those that run the same way keep the tightest. A
//! gap of half a turn leaves the region open. Otherwise look at each line between its neighbours.
//! If they turn by less than half a turn and their corner is not beyond it, it cuts nothing off: drop
//! it, and look at them again. If they turn by more and leave no room on it, those three allow no
//! point at all. When no line can be dropped, the corners of neighbours are the region's. No
//! bounding box is needed, so none spoils the precision.
//!
//! # Cost
//!
//! O(n log n) time and O(n) memory.

use super::{Line, Point, Segment, TOLERANCE};
use crate::geometry::Orientation::Clockwise;
use std::collections::VecDeque;

/// What half-planes share, their boundaries included.
#[derive(Clone, Debug, PartialEq)]
pub enum Region {
    /// Nothing.
    Empty,
    /// One point.
    Point(Point),
    /// A segment between two different points.
    Segment(Segment),
    /// A convex polygon, by its three or more corners, anticlockwise.
    Polygon(Vec<Point>),
    /// A set without end, which may be just a line or a ray. Add the sides of a box to see part of it.
    Unbounded,
}

/// The points that are to the right of none of the lines, in O(n log n).
///
/// # Examples
///
/// ```
/// use muban::geometry::real::{self, Line, Region};
///
/// // x ≥ 0, y ≥ 0 and 3x + 4y ≤ 12.
/// let rules = [(1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (-3.0, -4.0, 12.0)];
/// let lines = rules.map(|(a, b, c)| Line::from_equation(a, b, c));
/// let Region::Polygon(corners) = real::half_plane_intersection(&lines) else { panic!() };
/// assert!((real::area(&corners) - 6.0).abs() < 1e-9);
/// assert_eq!(real::half_plane_intersection(&lines[..2]), Region::Unbounded);
/// ```
pub fn half_plane_intersection(lines: &[Line]) -> Region {
    let ring = ring_by_direction(lines);
    let n = ring.len();
    let gap = (0..n).map(|i| (ring[i], ring[(i + 1) % n])).find(|&(a, b)| !turns_left(a, b));
    match gap {
        Some((a, b)) if leave_no_strip(&ring, a, b) => return Region::Empty,
        None if n > 0 => {}
        _ => return Region::Unbounded,
    }

    let mut before: Vec<usize> = (0..n).map(|i| (i + n - 1) % n).collect();
    let mut after: Vec<usize> = (0..n).map(|i| (i + 1) % n).collect();
    // Every second line first: dropping a run of all but useless ones would add up their errors.
    let mut order: Vec<usize> = (0..n).collect();
    order.sort_by_key(|i| i.trailing_zeros());
    let (mut is_kept, mut pending) = (vec![true; n], VecDeque::from(order));
    while let Some(i) = pending.pop_front() {
        if !is_kept[i] {
            continue;
        }
        let (previous, line, next) = (ring[before[i]], ring[i], ring[after[i]]);
        if !turns_left(previous, next) {
            if next.side(previous.crossing(line)) == Clockwise {
                return Region::Empty;
            }
        } else if line.side(previous.crossing(next)) != Clockwise {
            is_kept[i] = false;
            let (earlier, later) = (before[i], after[i]);
            (after[earlier], before[later]) = (later, earlier);
            pending.extend([earlier, later]);
        }
    }

    let kept = (0..n).filter(|&i| is_kept[i]);
    let mut corners: Vec<Point> = kept.map(|i| ring[i].crossing(ring[after[i]])).collect();
    corners.dedup_by(|a, b| a.is_near(*b));
    if matches!(corners[..], [first, .., last] if first.is_near(last)) {
        corners.pop();
    }
    match corners[..] {
        [point] => Region::Point(point),
        [from, to] => Region::Segment(Segment::new(from, to)),
        _ => Region::Polygon(corners),
    }
}

/// Whether `b` heads less than half a turn to the left of `a`.
fn turns_left(a: Line, b: Line) -> bool {
    if a.direction.dot(b.direction) > 0.0 { a.sine(b) > 0.0 } else { a.turn(b).is_gt() }
}

/// Whether `a` and `b` run opposite ways, and the lines parallel to them allow no point.
fn leave_no_strip(ring: &[Line], a: Line, b: Line) -> bool {
    let tightest = |way: Line| {
        let alike =
            ring.iter().filter(|it| it.is_parallel(way) && it.direction.dot(way.direction) > 0.0);
        alike.fold(way, |kept, &line| tighter(kept, line))
    };
    let is_strip = a.is_parallel(b) && a.direction.dot(b.direction) < 0.0;
    is_strip && tightest(a).side(tightest(b).start) == Clockwise
}

/// Of two lines that run the same way, the one that allows less.
fn tighter(a: Line, b: Line) -> Line {
    if a.signed_distance(b.start) > 0.0 { b } else { a }
}

/// The tightest line of each direction, anticlockwise. Lines that are parallel only by their slack
/// all stay, since they may part widely within the region.
fn ring_by_direction(lines: &[Line]) -> Vec<Line> {
    let mut sorted: Vec<(f64, Line)> = lines.iter().map(|&it| (it.direction.angle(), it)).collect();
    sorted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let absorbs = |kept: &mut Line, line: Line| {
        let is_same_way =
            kept.sine(line).abs() <= TOLERANCE && kept.direction.dot(line.direction) > 0.0;
        if is_same_way {
            *kept = tighter(*kept, line);
        }
        is_same_way
    };
    let mut ring: Vec<Line> = sorted.into_iter().map(|(_, line)| line).collect();
    ring.dedup_by(|line, kept| absorbs(kept, *line));
    // Rounding may put lines that head left at both ends.
    if let [first, .., last] = &mut ring[..] {
        if absorbs(first, *last) {
            ring.pop();
        }
    }
    ring
}
