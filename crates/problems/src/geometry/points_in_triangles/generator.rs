use super::solution::{MAX_POINTS, MAX_QUERIES};
use crate::geometry::scatter::Scatter;
use crate::random::Choices;
use muban::geometry::Point;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (least, most, most_queries) =
        choices.limit((1, 500, 1_000_000), (0, MAX_POINTS, MAX_QUERIES));
    let scatter = Scatter::new(choices);
    let corners = choices.list(1..=most, |choices, index| scatter.point(choices, index));
    let triangle = |choices: &mut Choices| [(); 3].map(|_| choices.int(0..=corners.len() - 1));
    let points = choices.list(least..=most, |choices, index| {
        let [a, b, c] = triangle(choices).map(|corner| corners[corner]);
        let mean = |sum: Point, count| Point::new(sum.x / count, sum.y / count);
        let free = scatter.point(choices, index);
        // A point straight below a corner is where two strips meet.
        [free, mean(a + b + c, 3), mean(a + b, 2), a, Point::new(a.x, free.y)][choices.int(0..=4)]
    });
    let queries = choices.list(least..=most_queries, |choices, _| triangle(choices));
    out.line(corners.len()).lines(&corners).line(points.len()).lines(points);
    out.line(queries.len()).lines(queries.iter().map(|&[a, b, c]| (a, b, c)));
}
