use crate::support::for_seeds;
use crate::{FAR, random_point, random_points, room, scaled};
use muban::geometry::{Point, closest_pair, farthest_pair};

fn check(points: &[Point]) {
    let squared = |i: usize, j: usize| {
        let (a, b) = (points[i], points[j]);
        i128::from(a.x - b.x).pow(2) + i128::from(a.y - b.y).pow(2)
    };
    let all = || (0..points.len()).flat_map(|j| (0..j).map(move |i| squared(i, j)));
    for (found, best) in [(closest_pair(points), all().min()), (farthest_pair(points), all().max())]
    {
        assert_eq!(found.map(|(value, _)| value), best, "{points:?}");
        assert!(found.iter().all(|&(value, (i, j))| i < j && squared(i, j) == value));
    }
}

#[test]
fn both_pairs_are_the_best_of_all_pairs() {
    for_seeds(2000, |rng| {
        let points = random_points(rng, 16);
        check(&points);
        check(&scaled(&points, room(&points)));
    });
}

#[test]
fn distances_that_floats_cannot_tell_apart_are() {
    for_seeds(200, |rng| {
        let cells = (0..25).map(|cell| Point::new(cell / 5 - 2, cell % 5 - 2) * (FAR / 2 - 2));
        let mut points = Vec::from_iter(cells.map(|cell| cell + random_point(rng, 2)));
        rng.shuffle(&mut points);
        check(&points[..rng.int(2..=25)]);
    });
}

#[test]
fn thin_and_round_hulls_have_their_diameter_found() {
    for_seeds(200, |rng| {
        let (height, shear) = (10f64.powi(rng.int(1..=6)), rng.int(-2..=2));
        let on_ellipse = |_| {
            let (sine, cosine) = (rng.float() * 7.0).sin_cos();
            let (x, y) = ((cosine * 1e4) as i64, (sine * height) as i64);
            Point::new(x + y * shear, y)
        };
        check(&Vec::from_iter((0..40).map(on_ellipse)));
    });
}

#[test]
fn long_columns_and_heaps_of_equal_points_are_not_quadratic() {
    let column = Vec::from_iter((0..50_000).map(|y| Point::new(0, 3 * y)));
    assert_eq!(closest_pair(&column).unwrap().0, 9);
    assert_eq!(farthest_pair(&column).unwrap().1, (0, 49_999));
    let heap = Vec::from_iter((0..200_000).map(|index| Point::new(0, index.min(1))));
    assert_eq!(closest_pair(&heap).unwrap().0, 0);
}

#[test]
#[should_panic(expected = "coordinates must be below 2^62 in size")]
fn a_coordinate_past_the_bound_panics() {
    closest_pair(&[Point::new(0, 0), Point::new(0, -FAR - 1)]);
}
