use crate::support::for_seeds;
use crate::{random_points, room, scaled};
use muban::geometry::{Location, Point, TriangleCounter, locate};

#[test]
fn the_counts_are_those_of_locating_every_point() {
    for_seeds(400, |rng| {
        let (corners, mut points) = (random_points(rng, 9), random_points(rng, 30));
        points.extend(corners.iter().filter(|_| rng.chance(0.3)));
        let factor = room(&corners).min(room(&points));
        let counters = [1, factor].map(|factor| {
            TriangleCounter::new(&scaled(&corners, factor), &scaled(&points, factor))
        });
        for _ in 0..corners.len() * 6 {
            let [a, b, c] = [(); 3].map(|_| rng.int(0..corners.len()));
            let triangle = [corners[a], corners[b], corners[c]];
            let count = |place| points.iter().filter(|&&it| locate(it, &triangle) == place).count();
            let expected = (count(Location::Inside), count(Location::Boundary));
            for counter in &counters {
                assert_eq!((counter.inside(a, b, c), counter.boundary(a, b, c)), expected);
            }
        }
    });
}

#[test]
#[should_panic(expected = "corner 2 is out of range for 2 corners")]
fn a_missing_corner_panics() {
    TriangleCounter::new(&[Point::new(0, 0); 2], &[]).inside(0, 2, 1);
}
