//! Adaptive integration
//!
//! The area under a curve that can be evaluated anywhere: a volume by slices, the area of a union of
//! shapes, an expectation over a range.
//!
//! # Idea
//!
//! Simpson's rule integrates the parabola through the ends and the middle of a piece. Apply it to the
//! piece and to its two halves: the difference estimates the error. Always halve the piece with the
//! greatest estimate, so that the work goes to kinks and steep places. The first pieces are uneven,
//! lest a periodic function look constant, and each piece has one more probe at an odd place, lest a
//! staircase look straight.
//!
//! # Cost
//!
//! About (1 / tolerance)^(1/4) values of a smooth function, and a few hundred more for each kink or
//! jump. It gives up after about 1.5 million.

use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

/// The odd probe, in quarters of a piece: at its golden section.
const ODD_PLACE: f64 = 1.527_864_045;
const FIRST_PIECES: usize = 64;
const MOST_PIECES: usize = 1 << 18;

/// The integral of `function` over `range`, to an absolute or relative error of about `tolerance`.
/// `None` if a value is not finite, or the sum does not settle. A backward range negates the result.
///
/// No method can see what lies between its probes. They are at most 1/100 of the range apart, so
/// split the range at any narrower feature. Move a short range that is far from 0 to there, or its
/// rounding may keep the sum from settling.
///
/// # Panics
///
/// If an end of the range is not finite, or `tolerance` is not positive.
///
/// # Examples
///
/// ```
/// use muban::geometry::real::integrate;
///
/// let disc = integrate(-1.0..=1.0, 1e-10, |x| 2.0 * (1.0 - x * x).sqrt()).unwrap();
/// assert!((disc - std::f64::consts::PI).abs() < 1e-9);
/// assert_eq!(integrate(0.0..=1.0, 1e-10, |x| 1.0 / x), None);
/// ```
#[track_caller]
pub fn integrate(
    range: RangeInclusive<f64>,
    tolerance: f64,
    mut function: impl FnMut(f64) -> f64,
) -> Option<f64> {
    let (first, last) = range.into_inner();
    assert!((last - first).is_finite(), "an end of the range is infinite or NaN");
    assert!(tolerance > 0.0, "the tolerance must be positive");
    let mut cuts = vec![first];
    for i in (1..FIRST_PIECES).map(|i| i as f64) {
        cuts.push(first + (last - first) * ((i + (i * i).sin() / 4.0) / FIRST_PIECES as f64));
    }
    cuts.push(last);

    let mut pieces = Vec::new();
    for ends in cuts.windows(2) {
        let values = [ends[0], (ends[0] + ends[1]) / 2.0, ends[1]].map(&mut function);
        pieces.push(Piece::new(ends[0], ends[1], values, &mut function)?);
    }
    // The bits of floats that are not negative are in their order.
    let mut by_error: BinaryHeap<(u64, usize)> =
        pieces.iter().enumerate().map(|(i, piece)| (piece.error.to_bits(), i)).collect();
    let mut total: f64 = pieces.iter().map(|piece| piece.area).sum();
    while pieces.len() < MOST_PIECES {
        let (_, worst) = by_error.pop()?;
        let Piece { from, to, values: [a, b, c, d, e], area, error } = pieces[worst];
        if error * pieces.len() as f64 <= tolerance * total.abs().max(1.0) {
            return Some(pieces.iter().map(|piece| piece.area).sum());
        }
        let middle = (from + to) / 2.0;
        if middle == from || middle == to {
            break;
        }
        pieces[worst] = Piece::new(from, middle, [a, b, c], &mut function)?;
        pieces.push(Piece::new(middle, to, [c, d, e], &mut function)?);
        total -= area;
        for i in [worst, pieces.len() - 1] {
            total += pieces[i].area;
            by_error.push((pieces[i].error.to_bits(), i));
        }
    }
    None
}

struct Piece {
    from: f64,
    to: f64,
    /// At its ends and quarters.
    values: [f64; 5],
    area: f64,
    error: f64,
}

impl Piece {
    /// From the values at its start, middle and end. `None` if one is not finite.
    fn new(
        from: f64,
        to: f64,
        [a, c, e]: [f64; 3],
        function: &mut impl FnMut(f64) -> f64,
    ) -> Option<Self> {
        let middle = (from + to) / 2.0;
        let (b, d) = (function((from + middle) / 2.0), function((middle + to) / 2.0));
        let whole = (to - from) / 6.0 * (a + 4.0 * c + e);
        let halves = (to - from) / 12.0 * (a + 4.0 * b + 2.0 * c + 4.0 * d + e);
        // Halving divides a smooth function's error by 16, which tells what is left of it.
        let (area, error) = (halves + (halves - whole) / 15.0, (halves - whole).abs());
        let values = [a, b, c, d, e];
        let miss = function(from + (to - from) / 4.0 * ODD_PLACE) - quartic(values, ODD_PLACE);
        let error = error.max(((to - from) / 12.0 * miss).abs());
        (area + miss).is_finite().then_some(Self { from, to, values, area, error })
    }
}

/// The value at `x` of the polynomial that has these values at 0 to 4, by Neville's method.
fn quartic(mut values: [f64; 5], x: f64) -> f64 {
    for span in 1..5 {
        for i in 0..5 - span {
            values[i] += (values[i + 1] - values[i]) * (x - i as f64) / span as f64;
        }
    }
    values[0]
}
