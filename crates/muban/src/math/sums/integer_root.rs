//! Integer roots
//!
//! The square root and the k-th root, rounded down and exact for every integer type. A float's root
//! alone is not: it gives 2^32 for 2^64 - 1, and the cube root of 1000 as `powf` is below 10.
//!
//! # Idea
//!
//! A float's root is right in about its first 50 bits. Take it as a guess, then step down while its
//! power is too large, and up while the next power still fits. Only a square root can be longer
//! than 50 bits, and one step of Newton's method doubles the bits that are right.
//!
//! # Cost
//!
//! O(log k) time.

use crate::Integer;
use std::convert::TryFrom;

/// The greatest r with r^k ≤ `number`, in O(log k).
///
/// # Panics
///
/// If `number` is negative or `k` is 0.
///
/// # Examples
///
/// ```
/// use muban::math::{iroot, isqrt};
///
/// assert_eq!((iroot(999, 3), iroot(1000, 3)), (9, 10));
/// assert_eq!(isqrt(u64::MAX), (1 << 32) - 1);
/// ```
#[track_caller]
pub fn iroot<T: Integer>(number: T, k: u32) -> T {
    assert!(number >= T::ZERO, "the number under a root must not be negative");
    assert!(k > 0, "the degree of a root must be positive");
    if k <= 2 {
        return if k == 1 { number } else { isqrt(number) };
    }
    let size = number.magnitude();
    let fits = |root: u64| match u64::try_from(size) {
        Ok(size) => root.checked_pow(k).is_some_and(|power| power <= size),
        Err(_) => (root as u128).checked_pow(k).is_some_and(|power| power <= size),
    };
    T::wrapping_from(corrected((size as f64).powf(1.0 / k as f64) as u64, fits) as i128)
}

/// The greatest r with r² ≤ `number`, in O(1).
///
/// # Panics
///
/// If `number` is negative.
#[track_caller]
pub fn isqrt<T: Integer>(number: T) -> T {
    assert!(number >= T::ZERO, "the number under a root must not be negative");
    let size = number.magnitude();
    let mut guess = (size as f64).sqrt() as u64;
    if size >> 100 != 0 {
        guess = u64::try_from((guess as u128 + size / guess as u128) / 2).unwrap_or(u64::MAX);
    }
    T::wrapping_from(corrected(guess, |root| root as u128 * root as u128 <= size) as i128)
}

/// The greatest root that `fits`, from a guess that is near it.
fn corrected(mut root: u64, fits: impl Fn(u64) -> bool) -> u64 {
    while !fits(root) {
        root -= 1;
    }
    while root < u64::MAX && fits(root + 1) {
        root += 1;
    }
    root
}
