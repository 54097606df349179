//! Coordinates near 10^9, where the tolerance is a thousandth.

use crate::exact::*;
use crate::support::for_seeds;
use muban::geometry::real::{self, Circle, Line, LineIntersection, Point, Region};
use std::f64::consts::PI;

const FAR: Point = Point::new(1e9, -1e9);

fn sides(polygon: &[Point]) -> Vec<Line> {
    (0..polygon.len()).map(|i| Line::new(polygon[i], polygon[(i + 1) % polygon.len()])).collect()
}

#[track_caller]
fn shared_area(lines: &[Line]) -> f64 {
    match real::half_plane_intersection(lines) {
        Region::Polygon(corners) => real::area(&corners),
        other => panic!("{other:?}"),
    }
}

fn round(center: Point, radius: f64, n: usize) -> Vec<Point> {
    (0..n).map(|i| center + Point::polar(radius, 2.0 * PI * i as f64 / n as f64)).collect()
}

#[test]
fn a_short_line_of_integers_knows_its_direction() {
    let short = Line::new(FAR, FAR + Point::new(1.0, 0.0));
    let long = Line::new(FAR - Point::new(1e9, 1.0), FAR);
    assert_eq!(long.intersection(short), LineIntersection::Point(FAR));
    assert!(!short.shifted(0.1).is_parallel(long));
    assert_eq!(short.shifted(0.5).signed_distance(FAR), -0.5);
    assert!(!Line::from_direction(FAR / 3.0, Point::polar(1.0, 1e-9)).is_parallel(short));
}

#[test]
fn lines_that_are_all_but_parallel_cross_at_the_exact_point() {
    for_seeds(1000, |rng| {
        let (view, (a, b)) = (View::SAME, two_spots(rng, 1_000_000_000));
        let [c, d] = [a, b].map(|(x, y)| (x + rng.int(-3..=3), y + rng.int(-3..=3)));
        if let LineIntersection::Point(found) = view.line((a, b)).intersection(view.line((c, d))) {
            let exact = view.fraction(meeting((a, b), (c, d)).unwrap());
            assert!(found.distance(exact) < 1e-14 * exact.length().max(1e9));
        } else {
            assert!((side(a, b, c) - side(a, b, d)).abs() < 10_000_000);
        }
    });
}

#[test]
fn the_sides_of_a_polygon_give_it_back_however_short_some_are() {
    for_seeds(1000, |rng| {
        // Clusters in a strip, which may be thin.
        let (mut points, width) = (Vec::new(), 10i64.pow(rng.int(3..=9)));
        for _ in 0..rng.int(3..6) {
            let (x, y) = (rng.int(-1_000_000_000..=1_000_000_000i64), rng.int(0..width));
            points.extend(
                (0..3).map(|_| muban::geometry::Point::new(x + rng.int(0..3), y + rng.int(0..2))),
            );
        }
        let hull = muban::geometry::convex_hull(&points);
        let expected = muban::geometry::double_area(&hull) as f64 / 2.0;
        let corners = Vec::from_iter(hull.into_iter().map(Point::from));
        assert!(
            (shared_area(&sides(&corners)) - expected).abs() < 1e-3 * real::perimeter(&corners)
        );
    });
}

#[test]
fn a_fine_curve_is_not_taken_for_a_line() {
    for (center, radius) in [(FAR, 10.0), (FAR, 1e3), (FAR / 1e3, 1.0)] {
        let corners = round(center, radius, 20_000);
        for area in [shared_area(&sides(&corners)), real::area(&real::convex_hull(&corners))] {
            assert!(
                (area - real::area(&corners)).abs() < 3e-12 * center.x * 2.0 * PI * radius,
                "{area}"
            );
        }
    }
    assert!((real::area(&real::convex_hull(&round(FAR, 1.0, 10_000))) - PI).abs() < 0.02);
    let tangent = |it: Point| Line::new(it * 1e9, it * 1e9 + it.perpendicular());
    let tangents = Vec::from_iter(round(Point::default(), 1.0, 10_000).into_iter().map(tangent));
    assert!((shared_area(&tangents) / 1e18 - PI).abs() < 1e-6);
}

#[test]
fn the_tightest_of_unsure_parallels_decide_whether_a_strip_is_empty() {
    for_seeds(500, |rng| {
        let along = Point::polar(1.0, rng.float() * 7.0);
        let rules = [(); 5].map(|()| (rng.int(0..6) as f64, [-1.0, 1.0][rng.int(0..2usize)]));
        let lines = rules.map(|(height, way)| {
            let start = FAR + along.perpendicular() * height + along * rng.float();
            Line::new(start, start + along * way)
        });
        let is_empty = rules.iter().any(|a| rules.iter().any(|b| a.1 > b.1 && a.0 > b.0));
        let expected = if is_empty { Region::Empty } else { Region::Unbounded };
        assert_eq!(real::half_plane_intersection(&lines), expected);
    });
}

#[test]
fn measures_are_finer_than_the_tolerance() {
    let view = View::SAME;
    let long = view.segment(((0, 0), (1_000_000_000, 1)));
    assert_eq!(long.segment_distance(view.segment(((500_000, 0), (500_000, 9)))), 0.0);
    view.assert_length(long.segment_distance(view.segment(((500_000, 0), (500_000, -9)))), 5e-4);

    let points = [(-1.0, 0.0), (1.0, 0.0), (0.0, 1.0005), (0.0, -1.0005)];
    let circle = real::enclosing_circle(&points.map(|it| FAR + it.into())).unwrap();
    assert!((circle.radius() - 1.0005).abs() < 1e-6 && circle.center().is_near(FAR));

    let square = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|it| FAR + it.into());
    for (radius, expected) in [(2e9, 1.0), (1e9, 0.0)] {
        let area = Circle::new(Point::new(0.3, 0.7), radius).polygon_overlap_area(&square);
        assert!((area - expected).abs() < 1e-6, "{area}");
    }
    let (height, unit) = (0.9995f64, Circle::new(Point::default(), 1.0));
    let roof = [(-1e9, height), (1e9, height), (0.0, 1e9)].map(Point::from);
    let cap = height.acos() - height * (1.0 - height * height).sqrt();
    view.assert_length(unit.polygon_overlap_area(&roof), cap);
}
