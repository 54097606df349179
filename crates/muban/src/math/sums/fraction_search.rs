//! Searching among the fractions
//!
//! Among the fractions with a bounded numerator and denominator, the two on either side of a
//! number, or of the point where a condition turns true. It is binary search with an exact answer.
//!
//! # Idea
//!
//! Walk down the Stern-Brocot tree towards the point. Every fraction between the two bounds has
//! parts at least as large as their mediant's, so the bounds are the answer once the mediant is
//! past a limit. A run of k steps is found by doubling and halving, in O(log k) tests. It makes the
//! parts about k times larger, so all the runs together take O(log v) tests.
//!
//! # Cost
//!
//! O(log v) time and tests, for limits up to v.

use super::mediants::{Branch, Gap, Pair, runs};
use crate::util::last_true;

/// The greatest fraction for which `holds(numerator, denominator)` is false and the least for which
/// it is true, each `None` if there is none, in O(log v) tests.
///
/// The fractions are those from 0/1 up whose parts are at most the two limits. They are tested and
/// returned in lowest terms. Once true, the condition must stay true as the fraction grows.
///
/// # Panics
///
/// If a limit is 0.
///
/// # Examples
///
/// ```
/// use muban::math::{nearest_fractions, search_fractions};
///
/// // Around the square root of 2.
/// let (below, above) = search_fractions(100, 100, |p, q| p * p >= 2 * q * q);
/// assert_eq!((below, above), (Some((41, 29)), Some((99, 70))));
/// assert_eq!(search_fractions(3, 3, |p, q| p > 5 * q), (Some((3, 1)), None));
///
/// assert_eq!(nearest_fractions((31416, 10000), u64::MAX, 10), ((25, 8), Some((22, 7))));
/// ```
#[track_caller]
pub fn search_fractions(
    max_numerator: u64,
    max_denominator: u64,
    mut holds: impl FnMut(u64, u64) -> bool,
) -> (Option<Pair>, Option<Pair>) {
    assert!(max_numerator > 0 && max_denominator > 0, "both limits must be positive");
    if holds(0, 1) {
        return (None, Some((0, 1)));
    }
    let (mut gap, mut branch) = (Gap::WHOLE, Branch::Right);
    loop {
        let room = gap.room(branch, (max_numerator, max_denominator));
        if room == 0 {
            return (Some(gap.low), finite(gap.high));
        }
        let steps = longest_run(room, |steps| {
            let (moved, _) = gap.narrowed(branch, steps).ends(branch);
            holds(moved.0, moved.1) == (branch == Branch::Left)
        });
        gap = gap.narrowed(branch, steps);
        branch = if branch == Branch::Left { Branch::Right } else { Branch::Left };
    }
}

/// The greatest fraction that is at most `target`, and the least that is at least `target` if there
/// is one, in O(log v). The fractions are those of [`search_fractions`]. `target` is a numerator
/// and a denominator, which need not be in lowest terms.
///
/// # Panics
///
/// If a limit or the denominator of `target` is 0.
#[track_caller]
pub fn nearest_fractions(
    target: (u64, u64),
    max_numerator: u64,
    max_denominator: u64,
) -> (Pair, Option<Pair>) {
    assert!(target.1 > 0, "the denominator must be positive");
    assert!(max_numerator > 0 && max_denominator > 0, "both limits must be positive");
    let (mut gap, limits) = (Gap::WHOLE, (max_numerator, max_denominator));
    if target.0 == 0 {
        return (gap.low, Some(gap.low));
    }
    let fits = |fraction: Pair| fraction.0 <= limits.0 && fraction.1 <= limits.1;
    for (branch, steps) in runs(target) {
        let next = gap.narrowed(branch, steps);
        if !fits(next.mediant()) {
            let last = gap.narrowed(branch, gap.room(branch, limits));
            return (last.low, finite(last.high));
        }
        gap = next;
    }
    (gap.mediant(), Some(gap.mediant()))
}

/// The most steps up to `room` that `is_short` allows, in O(log steps) tests.
fn longest_run(room: u64, mut is_short: impl FnMut(u64) -> bool) -> u64 {
    let mut steps = 0_u64;
    while steps < room {
        let tried = steps.saturating_mul(2).clamp(1, room);
        if !is_short(tried) {
            return last_true(steps + 1..tried, is_short).unwrap_or(steps);
        }
        steps = tried;
    }
    steps
}

fn finite(fraction: Pair) -> Option<Pair> {
    (fraction.1 > 0).then_some(fraction)
}
