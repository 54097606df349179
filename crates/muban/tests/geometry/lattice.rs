use crate::support::for_seeds;
use crate::{FAR, determinant, random_point};
use muban::geometry::{
    LatticeCount, Location, Point, convex_hull, locate, polygon_lattice_count,
    segment_lattice_count,
};

fn grid() -> impl Iterator<Item = Point> {
    (0..169).map(|cell| Point::new(cell / 13 - 6, cell % 13 - 6))
}

fn check(polygon: &[Point]) {
    let count = |place| grid().filter(|&point| locate(point, polygon) == place).count() as u128;
    let (inside, boundary) = (count(Location::Inside), count(Location::Boundary));
    assert_eq!(polygon_lattice_count(polygon), LatticeCount { inside, boundary }, "{polygon:?}");
}

#[test]
fn a_segment_has_the_points_that_a_scan_finds() {
    for_seeds(500, |rng| {
        let (a, b) = (random_point(rng, 6), random_point(rng, 6));
        let is_on = |&point: &Point| {
            determinant(a, b, point) == 0 && (a.min(b)..=a.max(b)).contains(&point)
        };
        assert_eq!(segment_lattice_count((a, b)), grid().filter(is_on).count() as u128);
    });
}

#[test]
fn hulls_and_jagged_polygons_have_the_points_that_a_scan_finds() {
    for_seeds(300, |rng| {
        let reach = rng.int(0..=6);
        check(&convex_hull(&Vec::from_iter((0..rng.int(0..7)).map(|_| random_point(rng, reach)))));
        let mut jagged = Vec::from_iter([-6, -3, 0, 2, 6].map(|x| Point::new(x, rng.int(-6..0))));
        jagged.extend([6, 4, 1, -2, -6].map(|x| Point::new(x, rng.int(0..=6))));
        check(&jagged);
        jagged.reverse();
        check(&jagged);
    });
    check(&[(0, 0), (4, 2), (-2, -1), (0, 0)].map(Point::from));
    check(&[(0, 0), (4, 0), (4, 0), (0, 3), (0, 0)].map(Point::from));
}

#[test]
fn the_largest_square_and_segment_are_counted() {
    let square = [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)].map(Point::from);
    let side = 2 * FAR as u128;
    let expected = LatticeCount { inside: (side - 1).pow(2), boundary: 4 * side };
    assert_eq!(polygon_lattice_count(&square), expected);
    assert_eq!(segment_lattice_count((Point::new(i64::MIN, 0), Point::new(i64::MAX, 0))), 1 << 64);
}

#[test]
#[should_panic(expected = "the polygon must be simple")]
fn a_bow_tie_panics() {
    polygon_lattice_count(&[(0, 0), (2, 2), (2, 0), (0, 2)].map(Point::from));
}
