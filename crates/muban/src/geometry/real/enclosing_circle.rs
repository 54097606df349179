//! The smallest circle round real points, by adding them in random order.
//!
//! A point outside the circle of those before it is on the new one. That happens to the i-th with a
//! chance of at most 3 / i, and costs a pass over them with one more point fixed.

use super::{Circle, Point};
use crate::geometry::Location;
use crate::util::Rng;

/// The smallest circle with no point outside it, or `None` if there are no points, in O(n) expected
/// time whatever their order. Its last digits may differ between runs.
///
/// # Examples
///
/// ```
/// use muban::geometry::real::{self, Point};
///
/// let points = [(0.0, 0.0), (1.5, 0.5), (3.0, 4.0)].map(Point::from);
/// let circle = real::enclosing_circle(&points).unwrap();
/// assert!(circle.center().is_near(Point::new(1.5, 2.0)));
/// ```
pub fn enclosing_circle(points: &[Point]) -> Option<Circle> {
    // Moved to the origin, a small set far from it is not lost in the tolerance.
    let origin = *points.first()?;
    let mut points: Vec<Point> = points.iter().map(|&point| point - origin).collect();
    Rng::unpredictable().shuffle(&mut points);
    let across = |a: Point, b: Point| Circle::new((a + b) / 2.0, a.distance(b) / 2.0);
    let misses = |circle: Circle, point: Point| circle.locate(point) == Location::Outside;
    let mut circle = Circle::new(points[0], 0.0);
    for (i, &a) in points.iter().enumerate() {
        if !misses(circle, a) {
            continue;
        }
        circle = across(a, a);
        for (j, &b) in points[..i].iter().enumerate() {
            if !misses(circle, b) {
                continue;
            }
            circle = across(a, b);
            for &c in &points[..j] {
                if misses(circle, c) {
                    // Three on a line come only from points that all but touch.
                    circle = Circle::circumscribed(a, b, c).unwrap_or(circle);
                }
            }
        }
    }
    Some(Circle { center: circle.center + origin, ..circle })
}
