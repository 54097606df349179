//! Big integers
//!
//! Signed integers of any length, with the usual operators, read and printed in any base from 2
//! to 36: for factorials, long sums and conversions between bases.
//!
//! # Idea
//!
//! Keep a sign and the digits in base 10^9, lowest first, so that decimal text converts nine
//! characters at a time. Adding, subtracting and short products work as on paper. A long product is
//! the convolution of the digits, followed by the carries. A long division multiplies by the
//! reciprocal, which Newton's method finds. Other bases split the number in halves at a power of
//! the base.
//!
//! # Cost
//!
//! For n digits: O(n) to add, subtract, compare, and read or print in decimal; O(n log n) to
//! multiply or divide; O(n log² n) to read or print in another base. Multiplying or dividing by a
//! primitive integer is O(n).

pub(super) mod division;

use super::limbs::{self, BASE};
use crate::Integer;
use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

/// A signed integer of any length. It is 0 by default.
///
/// The left side of an operator is a `BigInt` or a reference to one, and the right side may also be
/// a primitive integer. `/` and `%` are those of [`div_rem`](Self::div_rem).
///
/// # Examples
///
/// ```
/// use muban::math::BigInt;
///
/// let factorial: BigInt = (1..=25).product();
/// assert_eq!(factorial.to_string(), "15511210043330985984000000");
/// let debt: BigInt = "-100000000000000000000".parse()?;
/// assert_eq!((&factorial / &debt + 12).to_int(), Some(-155100));
/// assert_eq!(BigInt::from_str_radix("-Zz", 36)?.to_string_radix(2), "-10100001111");
/// # Ok::<(), muban::math::ParseBigIntError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BigInt {
    /// Never set for zero.
    pub(super) is_negative: bool,
    pub(super) limbs: Vec<u32>,
}

impl BigInt {
    pub(super) fn signed(is_negative: bool, limbs: Vec<u32>) -> Self {
        Self { is_negative: is_negative && !limbs.is_empty(), limbs }
    }

    /// -1, 0 or 1, in O(1).
    pub fn signum(&self) -> i32 {
        if self.is_negative { -1 } else { self.limbs.len().min(1) as i32 }
    }

    /// The absolute value, in O(n).
    pub fn abs(&self) -> Self {
        Self::signed(false, self.limbs.clone())
    }

    /// The power, in O(n log n) for a result of n digits. 0^0 is 1.
    pub fn pow(&self, exponent: u32) -> Self {
        (0..u32::BITS - exponent.leading_zeros()).rev().fold(Self::from(1), |power, bit| {
            let square = &power * &power;
            if exponent >> bit & 1 == 1 { square * self } else { square }
        })
    }

    /// The value as a primitive integer, or `None` if it does not fit, in O(1).
    pub fn to_int<T: Integer>(&self) -> Option<T> {
        let append = |size: u128, &limb| size.checked_mul(BASE as u128)?.checked_add(limb as u128);
        let size = self.limbs.iter().rev().try_fold(0, append)?;
        let (limit, bits) =
            if self.is_negative { (T::MIN, size.wrapping_neg()) } else { (T::MAX, size) };
        (size <= limit.magnitude()).then(|| T::wrapping_from(bits as i128))
    }
}

impl<T: Integer> From<T> for BigInt {
    fn from(value: T) -> Self {
        let (mut size, mut limbs) = (value.magnitude(), Vec::new());
        while size > 0 {
            limbs.push((size % BASE as u128) as u32);
            size /= BASE as u128;
        }
        Self::signed(value < T::ZERO, limbs)
    }
}

impl From<&Self> for BigInt {
    fn from(value: &Self) -> Self {
        value.clone()
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &Self) -> Ordering {
        let (left, right) = if self.is_negative { (other, self) } else { (self, other) };
        self.signum().cmp(&other.signum()).then_with(|| limbs::compare(&left.limbs, &right.limbs))
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for BigInt {
    type Output = Self;
    fn neg(self) -> Self {
        Self::signed(!self.is_negative, self.limbs)
    }
}

impl Neg for &BigInt {
    type Output = BigInt;
    fn neg(self) -> BigInt {
        -self.clone()
    }
}

impl<T: Into<Self>> Add<T> for BigInt {
    type Output = Self;
    fn add(self, other: T) -> Self {
        let other = other.into();
        let is_smaller = limbs::compare(&self.limbs, &other.limbs).is_lt();
        let (large, small) = if is_smaller { (other, self) } else { (self, other) };
        let combine =
            if large.is_negative == small.is_negative { limbs::add } else { limbs::subtract };
        Self::signed(large.is_negative, combine(large.limbs, &small.limbs))
    }
}

impl<T: Into<Self>> Sub<T> for BigInt {
    type Output = Self;
    fn sub(self, other: T) -> Self {
        self.add(-other.into())
    }
}

impl<T: Into<Self>> Mul<T> for BigInt {
    type Output = Self;
    fn mul(self, other: T) -> Self {
        let other = other.into();
        Self::signed(
            self.is_negative != other.is_negative,
            limbs::multiply(&self.limbs, &other.limbs),
        )
    }
}

impl<T: Into<Self>> Div<T> for BigInt {
    type Output = Self;
    #[track_caller]
    fn div(self, other: T) -> Self {
        self.div_rem(other).0
    }
}

impl<T: Into<Self>> Rem<T> for BigInt {
    type Output = Self;
    #[track_caller]
    fn rem(self, other: T) -> Self {
        self.div_rem(other).1
    }
}
