use super::solution::MAX_POINTS;
use crate::geometry::scatter::Scatter;
use crate::random::Choices;
use muban::geometry::Point;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (scatter, most) = (Scatter::new(choices), choices.limit(200_000, MAX_POINTS));
    let points = choices.list(1..=most, |choices, index| {
        let point = scatter.point(choices, index);
        choices.limit(Point::new(point.x.abs(), point.y.abs()), point)
    });
    out.line(points.len()).lines(points);
}
