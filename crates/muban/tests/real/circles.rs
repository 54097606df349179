use crate::exact::*;
use crate::support::for_seeds;
use muban::geometry::Location;
use muban::geometry::real::{self, Chord, Circle, CircleIntersection, Line, Point, Tangents};
use std::cmp::Ordering::{Equal, Greater, Less};
use std::f64::consts::PI;

#[track_caller]
fn assert_on(view: &View, circle: Circle, point: Point) {
    view.assert_length(circle.center().distance(point) - circle.radius(), 0.0);
}

#[test]
fn lines_and_segments_meet_a_circle_as_in_exact_arithmetic() {
    for_seeds(8000, |rng| {
        let (view, (a, b)) = (View::random(rng), two_spots(rng, 5));
        let (center, radius) = (spot(rng, 2), rng.int(0..=5));
        let (circle, line) = (view.circle(center, radius), view.line((a, b)));
        let depth = (radius * radius * squared(a, b)).cmp(&side(a, b, center).pow(2));
        let points = match (circle.line_intersection(line), depth) {
            (Chord::Apart, Less) => vec![],
            (Chord::Tangent(point), Equal) => vec![point],
            (Chord::Secant(enters, leaves), Greater) => {
                assert!(line.direction().dot(leaves - enters) > 0.0);
                vec![enters, leaves]
            }
            other => panic!("{other:?}"),
        };
        for &point in &points {
            assert_on(&view, circle, point);
            view.assert_length(line.distance(point), 0.0);
        }

        // The line enters at or after `a` if `a` is not inside and not past the foot, and so on.
        let [start, end] = [a, b].map(|end| squared(end, center).cmp(&(radius * radius)));
        let (foot, length) = (along(a, b, center), squared(a, b));
        let enters = (start.is_ge() && foot >= 0) && (end.is_le() || foot <= length);
        let leaves = (start.is_le() || foot >= 0) && (end.is_ge() && foot <= length);
        let expected = points.iter().zip([enters, leaves]).filter(|pair| pair.1);
        let found = circle.segment_intersection(view.segment((a, b)));
        assert_eq!(found.len(), expected.clone().count());
        found.iter().zip(expected).for_each(|(&found, (&point, _))| view.assert_at(found, point));

        assert_eq!(circle.segment_intersection(view.segment((a, a))).len(), start.is_eq() as usize);
        let locations = [Location::Inside, Location::Boundary, Location::Outside];
        assert_eq!(circle.locate(view.point(a)), locations[(start as i8 + 1) as usize]);
    });
}

#[test]
fn circles_meet_as_in_exact_arithmetic() {
    for_seeds(8000, |rng| {
        let view = View::random(rng);
        let [(a, r), (b, s)] = [(); 2].map(|()| (spot(rng, 3), rng.int(0..=5i128)));
        let (first, second, d) = (view.circle(a, r), view.circle(b, s), squared(a, b));
        let relation = ((a, r) == (b, s), d.cmp(&(r + s).pow(2)), d.cmp(&(r - s).pow(2)));
        let points = match (first.intersection(second), relation) {
            (CircleIntersection::Identical, (true, ..))
            | (CircleIntersection::Apart, (_, Greater, _))
            | (CircleIntersection::Nested, (.., Less)) => vec![],
            (CircleIntersection::TangentOutside(point), (false, Equal, _))
            | (CircleIntersection::TangentInside(point), (false, Less, Equal)) => vec![point],
            (CircleIntersection::Crossing(right, left), (_, Less, Greater)) => {
                assert!((second.center() - first.center()).cross(left - right) > 0.0);
                vec![right, left]
            }
            other => panic!("{other:?}"),
        };
        for point in points {
            assert_on(&view, first, point);
            assert_on(&view, second, point);
        }
    });
}

#[test]
fn tangents_are_as_many_as_exact_arithmetic_says_and_touch_both() {
    for_seeds(6000, |rng| {
        let view = View::random(rng);
        let [(a, r), (b, s)] = [(); 2].map(|()| (spot(rng, 3), rng.int(0..=5i128)));
        let (first, second, d) = (view.circle(a, r), view.circle(b, s), squared(a, b));
        let kinds = [
            (first.outer_tangents(second), s),
            (first.inner_tangents(second), -s),
            (first.tangents_from(second.center()), 0),
        ];
        for (tangents, s) in kinds {
            let lines = match (tangents, d.cmp(&(r - s).pow(2))) {
                (Tangents::None, Less) => vec![],
                (Tangents::Infinite, Equal) if d == 0 => vec![],
                (Tangents::One(line), Greater) if (r, s) == (0, 0) => vec![line],
                (Tangents::One(line), Equal) if d > 0 => {
                    assert_on(&view, first, line.start());
                    vec![line]
                }
                (Tangents::Two(right, left), Greater) if (r, s) != (0, 0) => {
                    assert!(right != left);
                    let axis = Line::new(first.center(), second.center());
                    assert!(r == 0 || axis.signed_distance(right.from) < 0.0);
                    for segment in [right, left] {
                        assert_on(&view, first, segment.from);
                        assert_on(&view, view.circle(b, s.abs()), segment.to);
                    }
                    vec![right.line().unwrap(), left.line().unwrap()]
                }
                other => panic!("{other:?}"),
            };
            for line in lines {
                let [x, y] = [first, second].map(|circle| line.signed_distance(circle.center()));
                view.assert_length(x.abs(), r as f64);
                view.assert_length(y.abs(), s.abs() as f64);
                view.assert_area(x * y, (r * s) as f64);
            }
        }
    });
}

#[test]
fn a_triangle_has_its_circles_unless_it_is_flat() {
    for_seeds(3000, |rng| {
        let (view, spots) = (View::random(rng), [(); 3].map(|()| spot(rng, 3)));
        let [a, b, c] = spots.map(|spot| view.point(spot));
        let circles = (Circle::circumscribed(a, b, c), Circle::inscribed(a, b, c));
        let turn = side(spots[0], spots[1], spots[2]).signum() as f64;
        let (Some(outer), Some(inner)) = circles else {
            return assert_eq!((circles, turn), ((None, None), 0.0));
        };
        assert_ne!(turn, 0.0);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            assert_on(&view, outer, from);
            let distance = Line::new(from, to).signed_distance(inner.center());
            view.assert_length(distance * turn - inner.radius(), 0.0);
        }
    });
}

/// The length of the stretch that a disc and `low..high` share at `x`, summed over thin slices.
fn sliced(center: Spot, radius: i128, mut bounds: impl FnMut(f64) -> (f64, f64)) -> f64 {
    let (steps, radius) = (4000, radius as f64);
    let slice = |step: i32| {
        let (half, offset) = ((step as f64 + 0.5) * PI / steps as f64).sin_cos();
        let (low, high) = bounds(center.0 as f64 + offset * radius);
        let (y, half) = (center.1 as f64, half * radius);
        (high.min(y + half) - low.max(y - half)).max(0.0) * half * PI / steps as f64
    };
    (0..steps).map(slice).sum()
}

#[test]
fn shared_areas_are_sums_of_thin_slices() {
    for_seeds(200, |rng| {
        let view = View::random(rng);
        let [(a, r), (b, s)] = [(); 2].map(|()| (spot(rng, 3), rng.int(0..=5i128)));
        let circle = view.circle(a, r);
        let lens = sliced(a, r, |x| {
            let half = ((s * s) as f64 - (x - b.0 as f64).powi(2)).max(0.0).sqrt();
            (b.1 as f64 - half, b.1 as f64 + half)
        });
        assert!((circle.overlap_area(view.circle(b, s)) / view.scale.powi(2) - lens).abs() < 2e-3);

        // A skyline over a flat floor, which need not be convex.
        let heights: Vec<i128> =
            (0..9).map(|i| if i % 8 == 0 { -2 } else { rng.int(-2..5) }).collect();
        let mut skyline: Vec<Spot> = (-4..).zip(heights.iter().copied()).collect();
        if rng.chance(0.5) {
            skyline.reverse();
        }
        let expected = sliced(a, r, |x| {
            let x = (x + 4.0).clamp(0.0, 7.999_999_999);
            let [left, right] = [0, 1].map(|step| heights[x as usize + step] as f64);
            (-2.0, left + (right - left) * x.fract())
        });
        let found = circle.polygon_overlap_area(&view.points(&skyline));
        assert!((found / view.scale.powi(2) - expected).abs() < 2e-3);
    });
}

#[test]
fn a_small_circle_on_the_rim_of_a_huge_one_is_half_inside() {
    let huge = Circle::new(Point::new(-1e9, 0.0), 1e9);
    let small = Circle::new(Point::default(), 1.0);
    for area in [huge.overlap_area(small), small.overlap_area(huge)] {
        assert!((area - PI / 2.0).abs() < 1e-6, "{area}");
    }
    // A chord of 0.02 leaves a cap of 2/3 · chord · height, nearly.
    let (big, height) = (Circle::new(Point::default(), 1.0), 1.0 - (1.0 - 1e-4f64).sqrt());
    let lens = big.overlap_area(Circle::new(Point::new(2.0 - 2.0 * height, 0.0), 1.0));
    assert!((lens / (4.0 / 3.0 * 0.02 * height) - 1.0).abs() < 1e-4);
}

#[test]
fn the_enclosing_circle_is_the_least_through_two_or_three_points() {
    assert_eq!(real::enclosing_circle(&[]), None);
    for_seeds(1000, |rng| {
        let view = View::random(rng);
        let spots: Vec<Spot> = (0..rng.int(1..9)).map(|_| spot(rng, 3)).collect();
        // The widest of the smallest circles of three: that of the longest side, unless acute.
        let mut widest = 0f64;
        for (&a, &b) in spots.iter().flat_map(|a| spots.iter().map(move |b| (a, b))) {
            for &c in &spots {
                let [x, y, z] = [squared(a, b), squared(b, c), squared(c, a)];
                let is_acute = 2 * x.max(y).max(z) < x + y + z;
                let (top, bottom) =
                    if is_acute { (x * y * z, side(a, b, c).pow(2)) } else { (x, 1) };
                widest = widest.max(top as f64 / bottom as f64);
            }
        }
        // Clusters about as wide as the tolerance are the hard case.
        let blur = view.scale * 10f64.powf(-10.0 - 4.0 * rng.float());
        let mut points = view.points(&spots).repeat(rng.int(1..5));
        points.iter_mut().for_each(|it| *it = *it + Point::polar(blur, rng.float() * 7.0));
        let circle = real::enclosing_circle(&points).unwrap();
        view.assert_length(circle.radius(), widest.sqrt() / 2.0);
        let reach = points.iter().fold(0.0, |reach, it| it.distance(circle.center()).max(reach));
        view.assert_length(reach, widest.sqrt() / 2.0);
    });
}
