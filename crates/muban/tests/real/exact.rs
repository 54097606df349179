//! Integer figures, and their rounded images.

use muban::geometry::real::{Circle, Line, Point, Segment};
use muban::util::Rng;

pub type Spot = (i128, i128);

pub fn spot(rng: &mut Rng, most: i128) -> Spot {
    (rng.int(-most..=most), rng.int(-most..=most))
}

pub fn two_spots(rng: &mut Rng, most: i128) -> (Spot, Spot) {
    loop {
        let (a, b) = (spot(rng, most), spot(rng, most));
        if a != b {
            return (a, b);
        }
    }
}

/// Twice the signed area of a triangle.
pub fn side(a: Spot, b: Spot, p: Spot) -> i128 {
    (b.0 - a.0) * (p.1 - a.1) - (b.1 - a.1) * (p.0 - a.0)
}

pub fn squared(a: Spot, b: Spot) -> i128 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}

pub fn along(a: Spot, b: Spot, p: Spot) -> i128 {
    (b.0 - a.0) * (p.0 - a.0) + (b.1 - a.1) * (p.1 - a.1)
}

/// The common point of two lines as a numerator and a positive denominator.
pub fn meeting((a, b): (Spot, Spot), (c, d): (Spot, Spot)) -> Option<(Spot, i128)> {
    let (s, t) = (side(c, d, a), side(c, d, b));
    let sign = (s - t).signum();
    let top = ((b.0 * s - a.0 * t) * sign, (b.1 * s - a.1 * t) * sign);
    (s != t).then_some((top, (s - t).abs()))
}

/// A similarity of the plane.
pub struct View {
    pub scale: f64,
    turn: (f64, f64),
    shift: (f64, f64),
}

impl View {
    pub const SAME: View = View { scale: 1.0, turn: (0.0, 1.0), shift: (0.0, 0.0) };

    pub fn random(rng: &mut Rng) -> View {
        if rng.chance(0.2) {
            return View::SAME;
        }
        let scale = 10f64.powf(rng.float() * 12.0 - 3.0);
        let quarters = if rng.chance(0.3) { rng.int(0..4) as f64 } else { rng.float() * 4.0 };
        let shift = (scale * (rng.float() - 0.5) * 20.0, scale * (rng.float() - 0.5) * 20.0);
        View { scale, turn: (quarters * std::f64::consts::FRAC_PI_2).sin_cos(), shift }
    }

    pub fn fraction(&self, ((x, y), bottom): (Spot, i128)) -> Point {
        let (sin, cos) = self.turn;
        let [x, y] = [x, y].map(|top| top as f64 / bottom as f64 * self.scale);
        Point::new(x * cos - y * sin + self.shift.0, x * sin + y * cos + self.shift.1)
    }

    pub fn point(&self, spot: Spot) -> Point {
        self.fraction((spot, 1))
    }

    pub fn points(&self, spots: &[Spot]) -> Vec<Point> {
        spots.iter().map(|&spot| self.point(spot)).collect()
    }

    pub fn line(&self, (a, b): (Spot, Spot)) -> Line {
        Line::new(self.point(a), self.point(b))
    }

    pub fn segment(&self, (a, b): (Spot, Spot)) -> Segment {
        Segment::new(self.point(a), self.point(b))
    }

    pub fn circle(&self, center: Spot, radius: i128) -> Circle {
        Circle::new(self.point(center), radius as f64 * self.scale)
    }

    pub fn is_at(&self, found: Point, expected: Point) -> bool {
        (found.x - expected.x).hypot(found.y - expected.y) < 1e-8 * self.scale
    }

    #[track_caller]
    pub fn assert_at(&self, found: Point, expected: Point) {
        assert!(self.is_at(found, expected), "{found:?} is not {expected:?}");
    }

    #[track_caller]
    pub fn assert_length(&self, found: f64, expected: f64) {
        assert!((found / self.scale - expected).abs() < 1e-8, "{found} is not {expected}, scaled");
    }

    #[track_caller]
    pub fn assert_area(&self, found: f64, expected: f64) {
        self.assert_length(found / self.scale, expected);
    }
}
