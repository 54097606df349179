//! Bases
//!
//! Rewrites a number of any length in another base, and takes an integer apart into its digits or
//! puts it together from them.
//!
//! # Idea
//!
//! Digits become a number by Horner's rule: multiply by the base and add the next digit. Dividing
//! by the base undoes one such step, so the remainders are the digits from last to first. A long
//! number goes through [`BigInt`], which splits it in halves at a power of the base.
//!
//! # Cost
//!
//! O(1) a digit for an integer, and O(n log² n) for a text of n digits.

use crate::Integer;
use crate::math::{BigInt, ParseBigIntError};

/// A number of any length in base `from`, written in base `to`, in O(n log² n). It may have a sign,
/// leading zeros, and letters of either case for the digits from ten up. The result has capitals
/// and no leading zeros.
///
/// # Panics
///
/// If a base is not from 2 to 36.
///
/// # Examples
///
/// ```
/// use muban::util::convert_base;
///
/// assert_eq!(convert_base("-0101101", 2, 16)?, "-2D");
/// assert_eq!(convert_base(&"f".repeat(32), 16, 10)?, u128::MAX.to_string());
/// assert!(convert_base("19", 8, 10).is_err());
/// # Ok::<(), muban::math::ParseBigIntError>(())
/// ```
#[track_caller]
pub fn convert_base(number: &str, from: u32, to: u32) -> Result<String, ParseBigIntError> {
    assert!((2..=36).contains(&to), "the base must be from 2 to 36");
    Ok(BigInt::from_str_radix(number, from)?.to_string_radix(to).to_ascii_uppercase())
}

/// The digits of `value` in any base, the highest first, in O(1) each. Zero has the one digit 0.
///
/// # Panics
///
/// If `value` is negative, or `base` is less than 2.
///
/// # Examples
///
/// ```
/// use muban::util::{from_digits, to_digits};
///
/// assert_eq!(to_digits(3725, 60), [1, 2, 5]);
/// assert_eq!(from_digits(&[1, 2, 5], 60), Some(3725));
/// assert_eq!(from_digits(&[2_u8, 5, 6], 10), None);
/// ```
#[track_caller]
pub fn to_digits<T: Integer>(mut value: T, base: T) -> Vec<T> {
    assert!(base > T::ONE, "the base must be at least 2");
    assert!(value >= T::ZERO, "the value must not be negative");
    let mut digits = vec![value % base];
    while value >= base {
        value = value / base;
        digits.push(value % base);
    }
    digits.reverse();
    digits
}

/// The number with these digits, the highest first, or `None` if it does not fit. No digits make 0.
/// It costs O(1) a digit.
///
/// # Panics
///
/// If `base` is less than 2, or a digit is not in `0..base`.
#[track_caller]
pub fn from_digits<T: Integer>(digits: &[T], base: T) -> Option<T> {
    assert!(base > T::ONE, "the base must be at least 2");
    let is_digit = |digit: &T| (T::ZERO..base).contains(digit);
    assert!(digits.iter().all(is_digit), "a digit must be in 0..base");
    digits.iter().try_fold(T::ZERO, |value, &digit| value.checked_mul(base)?.checked_add(digit))
}
