use super::solution::MAX_POINTS;
use crate::geometry::scatter::{FAR, Scatter};
use crate::random::Choices;
use muban::geometry::Point;
use muban::io::Writer;
use std::collections::HashSet;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (counts, reach) = choices.limit((2..=100_000, 10_000), (1..=MAX_POINTS, FAR));
    let (scatter, mut seen) = (Scatter::within(choices, reach), HashSet::new());
    // A repeated point gives way to the next free one of a growing square.
    let mut spares = (0..).flat_map(|side| (0..=side).flat_map(move |at| [(side, at), (at, side)]));
    let points = choices.list(counts, |choices, index| {
        let mut point = scatter.point(choices, index);
        while !choices.is_wide() && !seen.insert(point) {
            point = Point::from(spares.next().expect("the square never ends"));
        }
        point
    });
    out.line(points.len()).lines(points);
}
