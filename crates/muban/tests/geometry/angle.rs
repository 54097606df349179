use crate::support::for_seeds;
use crate::{random_point, random_points, room, scaled};
use muban::geometry::{Point, compare_angles, compare_angles_from, sort_by_angle};
use std::f64::consts::TAU;

/// The angle from `start`, in steps fine enough to tell small vectors apart.
fn angle(start: Point, point: Point) -> i64 {
    let [start, point] =
        [start, point].map(|it| if it.x | it.y == 0 { Point::new(1, 0) } else { it });
    let (x, y) = (start.x * point.x + start.y * point.y, start.x * point.y - start.y * point.x);
    ((y as f64).atan2(x as f64).rem_euclid(TAU) * 1e9).round() as i64
}

#[test]
fn the_order_is_that_of_atan2_from_the_start_and_then_of_length() {
    for_seeds(500, |rng| {
        let (mut points, start) = (random_points(rng, 30), random_point(rng, 2));
        let east = Point::new(1, 0);
        for pair in points.windows(2) {
            let (a, b) = (pair[0], pair[1]);
            assert_eq!(compare_angles(a, b), angle(east, a).cmp(&angle(east, b)));
            assert_eq!(compare_angles_from(start, a, b), angle(start, a).cmp(&angle(start, b)));
        }
        let mut far = scaled(&points, room(&points));
        sort_by_angle(&mut far, start);
        points.sort_by_key(|&point| (angle(start, point), point.x.pow(2) + point.y.pow(2)));
        assert_eq!(far, scaled(&points, room(&points)));
    });
}

#[test]
fn the_extremes_of_the_type_are_told_apart() {
    let (low, high) = (i64::MIN, i64::MAX);
    let sorted = [
        (low, -1),
        (low, low + 1),
        (low, low),
        (1, low),
        (0, 0),
        (high - 1, high - 2),
        (high, high - 1),
        (low, 0),
    ];
    let mut points = sorted.map(Point::from);
    points.reverse();
    sort_by_angle(&mut points, Point::new(low, -1));
    assert_eq!(points, sorted.map(Point::from));
}
