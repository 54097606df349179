use crate::support::for_seeds;
use crate::{FAR, determinant, random_point, random_points, room, scaled};
use muban::geometry::{ConvexPolygon, Location, Point, locate, minkowski_sum};

#[test]
fn a_point_is_where_the_ray_of_any_polygon_finds_it() {
    for_seeds(500, |rng| {
        let points = random_points(rng, 14);
        let factor = room(&points).min(FAR / 5);
        let polygon = ConvexPolygon::from_slice(&points);
        let far = ConvexPolygon::new(scaled(&points, factor));
        let grid = (0..121).map(|cell| Point::new(cell / 11 - 5, cell % 11 - 5));
        for point in grid.chain(points) {
            let expected = locate(point, polygon.corners());
            assert_eq!((polygon.locate(point), far.locate(point * factor)), (expected, expected));
        }
    });
}

#[test]
fn the_extreme_corner_is_the_best_and_starts_a_tied_edge() {
    for_seeds(1000, |rng| {
        let points = random_points(rng, 14);
        let polygon = ConvexPolygon::from_slice(&points);
        let far = ConvexPolygon::new(scaled(&points, room(&points)));
        for _ in 0..20 {
            let direction = random_point(rng, 3);
            let score = |point: &Point| point.x * direction.x + point.y * direction.y;
            let (index, best) = (polygon.extreme(direction), points.iter().map(score).max());
            assert_eq!(far.extreme(direction * (FAR / 3)), index);
            let found = index.map(|index| polygon.corners()[index]);
            assert_eq!(found.as_ref().map(score), best);
            for tied in points.iter().filter(|&point| Some(score(point)) == best) {
                assert!(determinant(found.unwrap(), found.unwrap() + direction, *tied) >= 0);
            }
        }
    });
}

#[test]
fn a_minkowski_sum_is_the_hull_of_all_sums() {
    for_seeds(2000, |rng| {
        let (a, b) = (random_points(rng, 8), random_points(rng, 8));
        let sums = a.iter().flat_map(|&a| b.iter().map(move |&b| a + b));
        let (expected, factor) = (ConvexPolygon::new(sums), room(&a).min(room(&b)));
        let sum = |factor| {
            let [a, b] = [&a, &b].map(|points| ConvexPolygon::new(scaled(points, factor)));
            minkowski_sum(&a, &b)
        };
        assert_eq!(sum(1), expected);
        assert_eq!(sum(factor).corners(), scaled(expected.corners(), factor));
    });
}

#[test]
fn the_steepest_edges_keep_their_place_in_a_sum() {
    let steep = ConvexPolygon::new([(0, FAR), (1, -FAR)].map(Point::from));
    let upright = ConvexPolygon::new([(0, 0), (0, 1)].map(Point::from));
    let corners = [(0, FAR), (1, -FAR), (1, 1 - FAR), (0, FAR + 1)].map(Point::from);
    assert_eq!(minkowski_sum(&steep, &upright).corners(), corners);
}

#[test]
fn every_corner_of_a_long_parabola_is_found() {
    let polygon = ConvexPolygon::new((0..20_000).map(|x| Point::new(x, x * x)));
    for x in 0..20_000 {
        assert_eq!(polygon.extreme(Point::new(2 * x, -1)), Some(x as usize));
        assert_eq!(polygon.locate(Point::new(x, x * x)), Location::Boundary);
        assert_eq!(polygon.locate(Point::new(x, x * x - 1)), Location::Outside);
    }
}
