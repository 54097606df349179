use crate::exact::*;
use crate::support::for_seeds;
use muban::geometry::real::{self, Line, Point, Region};
use std::f64::consts::PI;

/// The distinct points where two of the lines meet and none is broken.
fn corners(lines: &[(Spot, Spot)]) -> Vec<(Spot, i128)> {
    let times = |(x, y): Spot, k: i128| (x * k, y * k);
    let mut found: Vec<(Spot, i128)> = Vec::new();
    for (p, k) in lines.iter().flat_map(|&a| lines.iter().filter_map(move |&b| meeting(a, b))) {
        let is_allowed = lines.iter().all(|&(a, b)| side(times(a, k), times(b, k), p) >= 0);
        if is_allowed && found.iter().all(|&(q, l)| times(p, l) != times(q, k)) {
            found.push((p, k));
        }
    }
    found
}

#[test]
fn the_region_has_the_corners_that_exact_arithmetic_finds() {
    let mut kinds = [0; 5];
    for_seeds(8000, |rng| {
        let (view, most) = (View::random(rng), rng.int(1..5));
        let (mut lines, keeps_origin) = (Vec::new(), rng.chance(0.6));
        for _ in 0..rng.int(0..9) {
            let (a, b) = two_spots(rng, most);
            lines.push(if keeps_origin && side(a, b, (0, 0)) < 0 { (b, a) } else { (a, b) });
        }
        let region =
            real::half_plane_intersection(&Vec::from_iter(lines.iter().map(|&it| view.line(it))));

        let far = 10_000;
        let frame = [(-far, -far), (far, -far), (far, far), (-far, far)];
        lines.extend((0..4).map(|i| (frame[i], frame[(i + 1) % 4])));
        let exact = corners(&lines);
        let reaches_frame = exact.iter().any(|&((x, y), k)| x.abs().max(y.abs()) == far * k);
        assert_eq!(region == Region::Unbounded, reaches_frame);
        let (kind, found) = match region {
            Region::Unbounded => return kinds[4] += 1,
            Region::Empty => (0, vec![]),
            Region::Point(point) => (1, vec![point]),
            Region::Segment(segment) => (2, vec![segment.from, segment.to]),
            Region::Polygon(corners) => (3, corners),
        };
        kinds[kind] += 1;
        assert_eq!((kind, found.len()), (exact.len().min(3), exact.len()));
        for corner in exact {
            assert!(found.iter().any(|&it| view.is_at(it, view.fraction(corner))));
        }
        for i in 0..if kind == 3 { found.len() } else { 0 } {
            let [a, b, c] = [i, i + 1, i + 2].map(|i| found[i % found.len()]);
            assert!((b - a).cross(c - b) > 0.0);
        }
    });
    assert!(kinds.iter().all(|&count| count > 100), "{kinds:?}");
}

#[test]
fn many_tangents_of_a_circle_all_stay() {
    let n = 100_000;
    let tangent = |i: usize| {
        let touch = Point::polar(1000.0, 2.0 * PI * (i * 7 % n) as f64 / n as f64);
        Line::new(touch, touch + touch.perpendicular())
    };
    let lines = Vec::from_iter((0..n).map(tangent));
    let Region::Polygon(corners) = real::half_plane_intersection(&lines) else { panic!() };
    assert_eq!(corners.len(), n);
    assert!((real::area(&corners) - 1e6 * n as f64 * (PI / n as f64).tan()).abs() < 1e-5);
}
