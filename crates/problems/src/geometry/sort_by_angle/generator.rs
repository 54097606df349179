use super::solution::MAX_POINTS;
use crate::geometry::scatter::Scatter;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (scatter, counts) = (Scatter::new(choices), choices.limit(1..=200_000, 0..=MAX_POINTS));
    let points = choices.list(counts, |choices, index| scatter.point(choices, index));
    out.line(points.len()).lines(points);
}
