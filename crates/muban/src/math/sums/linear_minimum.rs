//! The minimum of a linear function under a modulus
//!
//! The least (ax + b) mod m over x below n, for n far too large to loop over, and where it is.
//!
//! # Idea
//!
//! Go from each record low to the next, by the shortest step in x that lowers the value without
//! wrapping it round. Keep two steps: one that lowers the value by `fall`, and one that raises it
//! by `rise`. Taken together they make the next shortest step with a smaller change, so the two
//! changes shrink as in Euclid's algorithm. A step is repeated by division, for as long as it fits.
//!
//! # Cost
//!
//! O(log m) time and O(1) memory.

/// The least (a · x + b) mod m over x in `0..n` and the first x that gives it, or `None` if `n` is
/// 0, in O(log m). `a` and `b` may be negative; a remainder never is.
///
/// # Panics
///
/// If `n` is negative or `m` is not positive.
///
/// # Examples
///
/// ```
/// use muban::math::min_linear_mod;
///
/// // 5, 2, 9, 6, 3
/// assert_eq!(min_linear_mod(5, 10, 7, 5), Some((2, 1)));
///
/// // The greatest is m - 1 less the least of the mirror image, -ax - b - 1.
/// assert_eq!(min_linear_mod(5, 10, -7, -6), Some((10 - 1 - 9, 2)));
/// ```
#[track_caller]
pub fn min_linear_mod(n: i64, m: i64, a: i64, b: i64) -> Option<(i64, i64)> {
    assert!(n >= 0, "the number of terms must not be negative");
    assert!(m > 0, "the modulus must be positive");
    let last = (n as u64).checked_sub(1)?;
    let (mut value, mut x) = (b.rem_euclid(m) as u64, 0);
    let (mut rise, mut rising_step) = (a.rem_euclid(m) as u64, 1);
    let (mut fall, mut falling_step) = (m as u64, 0);
    // Here `fall` is above both `value` and `rise`.
    while rise > 0 && value > 0 {
        let times = (fall - value.max(rise) - 1) / rise + 1;
        (fall, falling_step) = (fall - times * rise, falling_step + times * rising_step);
        let (wanted, room) = (value / fall, (last - x) / falling_step);
        let times = wanted.min(room);
        (value, x) = (value - times * fall, x + times * falling_step);
        if room <= wanted {
            // Every later step is longer than this one, which no longer fits.
            break;
        }
        (rise, rising_step) = (rise % fall, rising_step + rise / fall * falling_step);
    }
    Some((value as i64, x as i64))
}
