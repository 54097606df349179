use crate::support::for_seeds;
use crate::{FAR, random_point, random_points, room, scaled};
use muban::geometry::{Location, Point, enclosing_circle};
use muban::math::BigInt;

/// The centre of the circle on one, two or three points, as (x, y) over a denominator.
fn center(support: &[Point]) -> [BigInt; 3] {
    let big = |point: Point| (BigInt::from(point.x), BigInt::from(point.y));
    let &[a, b, c] = support else {
        let (a, b) = (big(support[0]), big(support[support.len() - 1]));
        return [a.0 + b.0, a.1 + b.1, 2.into()];
    };
    let mut sums = [0, 0, 0].map(BigInt::from);
    for (p, q, r) in [(a, b, c), (b, c, a), (c, a, b)] {
        let ((x, y), (dx, dy)) = (big(p), big(q - r));
        let lifted = &x * &x + &y * &y;
        sums[0] += &lifted * &dy;
        sums[1] -= lifted * dx;
        sums[2] += x * dy * 2;
    }
    sums
}

/// A circle that holds all points is the smallest if it stands on a diameter or an acute triangle.
fn check(points: &[Point], others: &[Point]) {
    let Some(circle) = enclosing_circle(points) else { return assert!(points.is_empty()) };
    assert!(circle.support().windows(2).all(|pair| pair[0] < pair[1]));
    let support = Vec::from_iter(circle.support().iter().map(|&index| points[index]));
    match support[..] {
        [_] => {}
        [a, b] => assert_ne!(a, b),
        [a, b, c] => {
            assert!((a - b).dot(c - b).min((b - c).dot(a - c)).min((c - a).dot(b - a)) > 0)
        }
        _ => panic!("{support:?}"),
    }
    let [x, y, scale] = center(&support);
    let squared = |point: Point| (&scale * point.x - &x).pow(2) + (&scale * point.y - &y).pow(2);
    let rim = squared(support[0]);
    for (index, &point) in points.iter().chain(others).enumerate() {
        let side = (squared(point) - &rim).signum();
        let places = [Location::Inside, Location::Boundary, Location::Outside];
        assert_eq!(circle.locate(point), places[(side + 1) as usize], "{points:?}");
        assert!(side <= 0 || index >= points.len(), "{points:?}");
    }
    let [x, y, scale, rim] = [x, y, scale, rim].map(|it| it.to_string().parse::<f64>().unwrap());
    let error = (circle.center().0 - x / scale).hypot(circle.center().1 - y / scale);
    assert!(error <= 1e-14 * (FAR / room(points)) as f64);
    assert!((circle.radius() - rim.sqrt() / scale.abs()).abs() <= 1e-14 * circle.radius());
}

#[test]
fn the_circle_holds_all_points_and_its_support_needs_it() {
    for_seeds(500, |rng| {
        let (points, others) = (random_points(rng, 10), random_points(rng, 5));
        check(&points, &others);
        let factor = room(&points).min(room(&others));
        check(&scaled(&points, factor), &scaled(&others, factor));
    });
}

#[test]
fn points_on_one_circle_and_a_step_off_it_are_told_apart() {
    let grid = (0..51 * 51).map(|cell| Point::new(cell / 51 - 25, cell % 51 - 25));
    let rim = Vec::from_iter(grid.filter(|point| point.x.pow(2) + point.y.pow(2) == 625));
    for_seeds(300, |rng| {
        let mut points = scaled(&rim, rng.int(1..FAR / 25));
        rng.shuffle(&mut points);
        let near = Vec::from_iter(points[..8].iter().map(|&point| point + random_point(rng, 1)));
        check(&points[..rng.int(1..=8)], &near);
        check(&near, &[]);
    });
}

#[test]
fn a_needle_of_a_triangle_keeps_its_centre() {
    let needle = [(-FAR, 0), (FAR, -1), (FAR, 2)].map(Point::from);
    for_seeds(20, |_| check(&needle, &[Point::new(FAR, 3), Point::new(0, FAR)]));
}

#[test]
fn an_order_in_which_every_point_is_outside_is_not_quadratic() {
    let points = Vec::from_iter((0..30_000).map(|x| Point::new(x, x * x)));
    let circle = enclosing_circle(&points).unwrap();
    assert_eq!(circle.support(), [0, 29_999]);
}
