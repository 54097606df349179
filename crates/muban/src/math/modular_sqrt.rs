//! Square roots modulo a prime
//!
//! Solves x² ≡ a under any 64-bit prime p, by Cipolla's algorithm.
//!
//! # Idea
//!
//! Find t such that d = t² - a is no square, as half of all t do, and compute with the numbers
//! x + y√d. There the p-th power turns t + √d into t - √d, so the power p + 1 is t² - d = a, and
//! half that power is a root. If p is 3 modulo 4, the power (p + 1) / 4 of a is one already.
//!
//! # Cost
//!
//! O(log p) multiplications, however many factors of two p - 1 has.

use super::is_prime;
use super::montgomery::Montgomery;

/// The lesser x in `0..prime` with x² ≡ `value`, or `None` if there is none, in O(log prime). The
/// other root is `prime` - x.
///
/// # Panics
///
/// If `prime` is not a prime.
///
/// # Examples
///
/// ```
/// use muban::math::sqrt_mod;
///
/// assert_eq!(sqrt_mod(2, 7), Some(3));
/// assert_eq!(sqrt_mod(3, 7), None);
/// ```
#[track_caller]
pub fn sqrt_mod(value: u64, prime: u64) -> Option<u64> {
    assert!(is_prime(prime), "the modulus {} is not a prime", prime);
    let value = value % prime;
    if value < 2 {
        return Some(value);
    }
    if !is_square_mod(value, prime) {
        return None;
    }
    let field = Montgomery::new(prime);
    let encoded = match prime % 4 {
        3 => field.raise([value], prime / 4 + 1)[0],
        _ => cipolla(field, field.encode(value), prime),
    };
    let root = field.multiply(encoded, 1);
    Some(root.min(prime - root))
}

/// A root of a square other than 0. Both are encoded.
fn cipolla(field: Montgomery, square: u64, prime: u64) -> u64 {
    let times = |a: u64, b: u64| field.multiply(a, b);
    let plus = |a: u64, b: u64| field.subtract(a, prime - b);
    // Encoding multiplies by 2^64, which is a square, so it changes no answer of the test.
    let gap = |t: u64| field.subtract(times(t, t), square);
    let t = (1..prime).find(|&t| !is_square_mod(gap(t), prime)).expect("half of all t will do");
    let d = gap(t);

    let exponent = prime / 2 + 1;
    // With the norm x² - dy² at hand, no product of a squaring waits for another.
    let (mut x, mut y, mut norm) = (t, field.encode(1), square);
    for bit in (0..exponent.ilog2()).rev() {
        let twice = plus(x, x);
        (x, y, norm) = (field.subtract(times(twice, x), norm), times(twice, y), times(norm, norm));
        if exponent >> bit & 1 == 1 {
            (x, y) = (plus(times(x, t), times(y, d)), plus(x, times(y, t)));
            norm = times(norm, square);
        }
    }
    x
}

/// Whether a residue is a square under an odd prime. This is the Jacobi symbol by the steps of the
/// binary gcd, which is quicker than a power.
pub(super) fn is_square_mod(value: u64, prime: u64) -> bool {
    let (mut top, mut bottom, mut flips) = (value, prime, 0);
    while top != 0 {
        // A factor of two flips the sign if the bottom is 3 or 5 modulo 8.
        let twos = top.trailing_zeros();
        top >>= twos;
        flips ^= twos as u64 & (bottom >> 1 ^ bottom >> 2);
        // A swap flips it if both are 3 modulo 4: the law of reciprocity.
        flips ^= (top < bottom) as u64 & (top & bottom) >> 1;
        (top, bottom) = (top.abs_diff(bottom), top.min(bottom));
    }
    value == 0 || flips % 2 == 0
}
