use crate::exact::*;
use crate::support::for_seeds;
use muban::geometry::real::{Line, LineIntersection, Point, Segment, SegmentIntersection};
use muban::geometry::{self, Intersection, Orientation};
use std::f64::consts::PI;

fn orientation(sign: i128) -> Orientation {
    [Orientation::Clockwise, Orientation::Collinear, Orientation::Anticlockwise]
        [(sign.signum() + 1) as usize]
}

#[test]
fn vectors_turn_and_measure() {
    let (view, v) = (View::SAME, Point::new(3.0, 4.0));
    view.assert_at(Point::polar(5.0, v.angle()), v);
    view.assert_at(v.rotated(PI / 2.0), Point::new(-4.0, 3.0));
    view.assert_length(v.angle_to(v.rotated(-2.5)), -2.5);
    assert_eq!((v.unit(), Point::new(1e-13, 0.0).unit()), (Some(Point::new(0.6, 0.8)), None));
    assert_eq!(((-Point::new(1.0, 0.0)).angle(), (-Point::default()).angle()), (PI, 0.0));
    assert_eq!(muban::io::Reader::new(&b"3 4.0"[..]).read::<Point>().unwrap(), v);
}

#[test]
fn a_point_has_its_side_foot_and_image() {
    for_seeds(3000, |rng| {
        let (view, (a, b), p) = (View::random(rng), two_spots(rng, 3), spot(rng, 3));
        let (line, point, square) = (view.line((a, b)), view.point(p), squared(a, b));
        let at = |t| ((a.0 * square + (b.0 - a.0) * t, a.1 * square + (b.1 - a.1) * t), square);
        let (foot, _) = at(along(a, b, p));
        assert_eq!(line.side(point), orientation(side(a, b, p)));
        let distance = side(a, b, p) as f64 / (square as f64).sqrt();
        view.assert_length(line.signed_distance(point), distance);
        view.assert_at(line.projection(point), view.fraction((foot, square)));
        let image = (2 * foot.0 - p.0 * square, 2 * foot.1 - p.1 * square);
        view.assert_at(line.reflection(point), view.fraction((image, square)));

        let (segment, t) = (view.segment((a, b)), along(a, b, p));
        view.assert_at(segment.nearest(point), view.fraction(at(t.clamp(0, square))));
        assert_eq!(segment.contains(point), side(a, b, p) == 0 && (0..=square).contains(&t));

        let bisector = Line::bisector(view.point(a), view.point(b));
        assert_eq!(bisector.side(point), orientation(squared(b, p) - squared(a, p)));
    });
}

#[test]
fn a_segment_and_its_image_fix_a_similarity() {
    for_seeds(1000, |rng| {
        let (view, (a, b), p) = (View::random(rng), two_spots(rng, 3), spot(rng, 3));
        let (image, point) = (view.segment((a, b)), View::SAME.point(p));
        view.assert_at(View::SAME.segment((a, b)).transform(image, point).unwrap(), view.point(p));
        assert_eq!(View::SAME.segment((a, a)).transform(image, point), None);
    });
}

#[test]
fn an_equation_is_positive_to_the_left() {
    for_seeds(2000, |rng| {
        let ((a, b), c, p) = (spot(rng, 3), rng.int(-9..=9i128), spot(rng, 3));
        let factor = 10f64.powf(rng.float() * 40.0 - 20.0);
        if (a, b) != (0, 0) {
            let line = Line::from_equation(a as f64 * factor, b as f64 * factor, c as f64 * factor);
            assert_eq!(line.side(View::SAME.point(p)), orientation(a * p.0 + b * p.1 + c));
        }
    });
}

#[test]
fn lines_meet_as_in_exact_arithmetic() {
    for_seeds(5000, |rng| {
        let (view, first, second) = (View::random(rng), two_spots(rng, 2), two_spots(rng, 2));
        match (view.line(first).intersection(view.line(second)), meeting(first, second)) {
            (LineIntersection::Point(found), Some(exact)) => {
                view.assert_at(found, view.fraction(exact))
            }
            (LineIntersection::Identical, None) => assert_eq!(side(first.0, first.1, second.0), 0),
            (LineIntersection::Parallel, None) => assert_ne!(side(first.0, first.1, second.0), 0),
            other => panic!("{other:?}"),
        }
    });
}

#[test]
fn the_narrowest_gaps_between_integers_to_100000_are_seen() {
    let (view, m) = (View::SAME, 100_000);
    let long = ((-m, -m), (m, m - 1));
    assert_eq!(view.line(long).side(view.point((m - 1, m - 2))), Orientation::Clockwise);
    assert!(!view.line(long).is_parallel(view.line(((-m, -m), (m - 1, m - 2)))));
    assert!(view.line(long).is_parallel(view.line(((-m, 1 - m), (m, m)))));
}

#[test]
fn segments_meet_as_integer_ones_do() {
    for_seeds(8000, |rng| {
        let view = View::random(rng);
        let [a, b, c, d] = [(); 4].map(|()| spot(rng, 2));
        let whole = |(x, y): Spot| geometry::Point::new(x as i64, y as i64);
        let seen = |p: geometry::Point| view.point((p.x as i128, p.y as i128));
        let (first, second) = (view.segment((a, b)), view.segment((c, d)));
        let exact = geometry::segment_intersection((whole(a), whole(b)), (whole(c), whole(d)));
        match (first.intersection(second), exact) {
            (SegmentIntersection::Apart, None) => {}
            (SegmentIntersection::Crossing(found), Some(Intersection::Crossing { .. })) => {
                view.assert_at(found, view.fraction(meeting((a, b), (c, d)).unwrap()))
            }
            (SegmentIntersection::Touch(found), Some(Intersection::Touch(point))) => {
                view.assert_at(found, seen(point))
            }
            (SegmentIntersection::Overlap(found), Some(Intersection::Overlap(low, high))) => {
                let (from, to) = if a < b { (low, high) } else { (high, low) };
                assert_eq!(found, Segment::new(seen(from), seen(to)));
            }
            other => panic!("{other:?}"),
        }

        let from_end = |p: Spot, (a, b): (Spot, Spot)| match along(a, b, p) {
            t if 0 < t && t < squared(a, b) => side(a, b, p).pow(2) as f64 / squared(a, b) as f64,
            _ => squared(a, p).min(squared(b, p)) as f64,
        };
        let ends = [(a, (c, d)), (b, (c, d)), (c, (a, b)), (d, (a, b))];
        let least = ends.iter().fold(f64::MAX, |least, &(p, other)| least.min(from_end(p, other)));
        let expected = if exact.is_some() { 0.0 } else { least.sqrt() };
        view.assert_length(first.segment_distance(second), expected);
    });
}

#[test]
#[should_panic(expected = "two different points")]
fn a_line_needs_two_points() {
    Line::new(Point::new(0.1 + 0.2, 0.0), Point::new(0.3, 0.0));
}
