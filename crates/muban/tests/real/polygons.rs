use crate::exact::*;
use crate::support::for_seeds;
use muban::geometry::{self, real};

fn whole(spots: &[Spot]) -> Vec<geometry::Point> {
    spots.iter().map(|&(x, y)| geometry::Point::new(x as i64, y as i64)).collect()
}

#[test]
fn measures_and_locations_are_those_of_the_integer_polygon() {
    for_seeds(4000, |rng| {
        let (view, p) = (View::random(rng), spot(rng, 3));
        let spots: Vec<Spot> = (0..rng.int(0..7)).map(|_| spot(rng, 3)).collect();
        let polygon = view.points(&spots);
        let edges = || spots.iter().copied().zip(spots.iter().copied().cycle().skip(1));
        let twice: i128 = edges().map(|(a, b)| side((0, 0), a, b)).sum();
        view.assert_area(real::area(&polygon), twice as f64 / 2.0);
        let length = edges().map(|(a, b)| (squared(a, b) as f64).sqrt()).sum();
        view.assert_length(real::perimeter(&polygon), length);

        let moment = edges().fold((0, 0), |(x, y), (a, b)| {
            (x + (a.0 + b.0) * side((0, 0), a, b), y + (a.1 + b.1) * side((0, 0), a, b))
        });
        assert_eq!(real::centroid(&polygon).is_some(), twice != 0);
        if let Some(centroid) = real::centroid(&polygon) {
            view.assert_at(centroid, view.fraction((moment, 3 * twice)));
        }
        let expected = geometry::locate(whole(&[p])[0], &whole(&spots));
        assert_eq!(real::locate(view.point(p), &polygon), expected);
    });
}

#[test]
fn a_cut_leaves_the_area_to_the_left() {
    for_seeds(4000, |rng| {
        let (view, (a, b)) = (View::random(rng), two_spots(rng, 3));
        let spots: Vec<Spot> = (0..rng.int(0..7)).map(|_| spot(rng, 3)).collect();
        // From a point of the line, the share of each edge to its left spans a triangle.
        let edges = spots.iter().zip(spots.iter().cycle().skip(1));
        let expected = edges.map(|(&p, &q)| {
            let (s, t) = (side(a, b, p), side(a, b, q));
            let share = (s.max(0) + t.max(0)) as f64 / (s.abs() + t.abs()).max(1) as f64;
            share * side(a, p, q) as f64 / 2.0
        });
        let line = view.line((a, b));
        let kept = real::cut(&view.points(&spots), line);
        view.assert_area(real::area(&kept), expected.sum());
        assert!(kept.iter().all(|&corner| line.signed_distance(corner) > -1e-8 * view.scale));
        assert_eq!(kept.is_empty(), spots.iter().all(|&p| side(a, b, p) <= 0));
    });
}

#[test]
fn the_hull_has_the_corners_of_the_integer_one() {
    for_seeds(5000, |rng| {
        let (view, most) = (View::random(rng), rng.int(0..4));
        let mut spots: Vec<Spot> = (0..rng.int(0..14)).map(|_| spot(rng, most)).collect();
        if rng.chance(0.2) {
            spots.iter_mut().for_each(|spot| spot.0 = 0);
        }
        let blur = if rng.chance(0.5) { 0.0 } else { 1e-14 * view.scale };
        let mut points = view.points(&spots);
        points.iter_mut().for_each(|it| *it = *it + real::Point::polar(blur, rng.float() * 7.0));
        let found = real::convex_hull(&points);
        let exact = geometry::convex_hull(&whole(&spots));
        let mut expected: Vec<_> =
            exact.iter().map(|it| view.point((it.x as i128, it.y as i128))).collect();
        assert_eq!(found.len(), expected.len());
        let first = expected.iter().position(|&corner| view.is_at(found[0], corner));
        expected.rotate_left(first.unwrap_or(0));
        found.iter().zip(expected).for_each(|(&found, corner)| view.assert_at(found, corner));
    });
}
