//! Modular integers of 64 bits
//!
//! What [`ModInt`](crate::math::ModInt) and [`DynModInt`](crate::math::DynModInt) do, for any
//! modulus up to 2^64 - 1, odd or even.
//!
//! # Idea
//!
//! A product takes 128 bits, and the remainder of so wide a number is a slow call, even by a
//! constant. So shift the modulus until its top bit is set, and keep its reciprocal. Multiplying by
//! that gives the quotient to within one, and two comparisons mend the remainder. Unlike
//! Montgomery's form, this needs no odd modulus, and a value is stored as itself.
//!
//! # Cost
//!
//! O(1) to add, subtract or multiply, O(log m) to divide, and O(log k) for the k-th power. A value
//! takes eight bytes.

use super::reducer::Reducer;
use crate::Integer;
use crate::algebra::Field;
use crate::algebra::product::plain_product;
use crate::builtin::Builtin;
use crate::io::{self, Parse, Print, Reader, Writer};
use crate::math::inverse_mod;
use std::fmt;
use std::iter::{Product, Sum};
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

/// An integer modulo `M`, which may be anything from 1 up. Its methods are those of [`Residue64`].
///
/// It is a [`Field`], so it goes in matrices, Fenwick trees and segment trees. It is not
/// [`Modular`](crate::math::Modular), whose values have 32 bits.
///
/// # Examples
///
/// ```
/// use muban::linear::Matrix;
/// use muban::math::ModInt64;
///
/// type Mint = ModInt64<1_000_000_000_000_000_000>;
/// assert_eq!((Mint::new(-1) * 3).value(), 999_999_999_999_999_997);
/// assert_eq!(Mint::ONE / 7 * 14, Mint::new(2));
/// let step = Matrix::from_rows([[1, 1], [1, 0]].map(|row| row.map(Mint::new)));
/// assert_eq!(step.pow(100)[0][1].value(), 224_848_179_261_915_075);
/// ```
pub type ModInt64<const M: u64> = Residue64<ConstModulus64<M>>;

/// Where a [`Residue64`] finds its modulus.
pub trait Modulus64: 'static + Copy + Eq + Default {
    /// No residue is greater. `raw` is `const`, so it can check only against a constant.
    #[doc(hidden)]
    const LARGEST_RESIDUE: u64 = u64::MAX;

    /// The modulus, at least 1, in O(1).
    fn get() -> u64;

    /// The remainder of the product of two numbers below the modulus, in O(1).
    #[inline]
    #[track_caller]
    fn multiply(a: u64, b: u64) -> u64 {
        (a as u128 * b as u128 % Self::get() as u128) as u64
    }
}

/// The modulus of a [`ModInt64`]. A program that computes modulo 0 does not build.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ConstModulus64<const M: u64>;

impl<const M: u64> ConstModulus64<M> {
    const REDUCER: Reducer = Reducer::new(M);
}

impl<const M: u64> Modulus64 for ConstModulus64<M> {
    const LARGEST_RESIDUE: u64 = M.wrapping_sub(1);

    #[inline]
    fn get() -> u64 {
        Self::REDUCER.modulus()
    }

    #[inline]
    fn multiply(a: u64, b: u64) -> u64 {
        Self::REDUCER.multiply(a, b)
    }
}

/// The type behind [`ModInt64`] and [`DynModInt64`](super::DynModInt64). It is 0 by default.
///
/// The right side of an operator, and the items of a sum or product, may be residues or plain
/// integers, and a residue may be a reference. The left side may also be an integer literal or an
/// `i64`; with one type there, `(1 - p).pow(n)` needs no annotation. Division costs O(log m) and
/// panics if the divisor has no inverse; the rest is O(1).
///
/// In a debug build, arithmetic panics on a value that is not below the modulus.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Residue64<M>(u64, PhantomData<M>);

impl<const M: u64> Residue64<ConstModulus64<M>> {
    /// The residue of 1. It is 0 modulo 1, so under a run-time modulus there is only
    /// [`one`](Self::one).
    pub const ONE: Self = Self::raw(1 % M);
}

impl<M: Modulus64> Residue64<M> {
    /// The residue of 0.
    pub const ZERO: Self = Self::raw(0);

    /// The residue of any integer, negative ones included, in O(1).
    #[inline]
    #[track_caller]
    pub fn new<T: Integer>(value: T) -> Self {
        let magnitude = value.magnitude();
        let modulus = M::get() as u128;
        let residue =
            Self::raw(if magnitude < modulus { magnitude } else { magnitude % modulus } as u64);
        if value < T::ZERO { -residue } else { residue }
    }

    /// As [`new`](Self::new) without the reduction: `value` must be below the modulus. A debug
    /// build checks that: here under a constant modulus, and otherwise in the next operation.
    #[inline]
    #[track_caller]
    pub const fn raw(value: u64) -> Self {
        debug_assert!(
            value <= M::LARGEST_RESIDUE,
            "a residue is not below its modulus: check `raw`, `set_modulus`"
        );
        Self(value, PhantomData)
    }

    /// The residue of 0, in O(1).
    pub const fn zero() -> Self {
        Self::ZERO
    }

    /// The residue of 1, in O(1).
    #[inline]
    #[track_caller]
    pub fn one() -> Self {
        Self::new(1)
    }

    /// The number in `0..modulus` that it stands for, in O(1).
    #[inline]
    pub const fn value(self) -> u64 {
        self.0
    }

    /// The modulus, in O(1).
    #[inline]
    #[track_caller]
    pub fn modulus() -> u64 {
        M::get()
    }

    /// The power, in O(log exponent). 0^0 is 1. [`powi`](Self::powi) takes other integer types.
    #[track_caller]
    pub fn pow(mut self, mut exponent: u64) -> Self {
        let mut power = Self::new(1);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= self;
            }
            self *= self;
            exponent /= 2;
        }
        power
    }

    /// The power for an exponent of any integer type and sign, in O(log |exponent| + log m).
    ///
    /// # Panics
    ///
    /// If the exponent is negative and there is no inverse.
    #[track_caller]
    pub fn powi<E: Integer>(mut self, exponent: E) -> Self {
        if exponent < E::ZERO {
            self = self.inverse().expect("the base of a negative power has no inverse");
        }
        let (high, low) = ((exponent.magnitude() >> 64) as u64, exponent.magnitude() as u64);
        let power = self.pow(low);
        if high == 0 { power } else { power * (self.pow(u64::MAX) * self).pow(high) }
    }

    /// The inverse, or `None` if it shares a factor with the modulus, in O(log m).
    #[track_caller]
    pub fn inverse(self) -> Option<Self> {
        inverse_mod(self.reduced(), M::get()).map(Self::raw)
    }

    #[inline(always)]
    #[track_caller]
    fn reduced(self) -> u64 {
        debug_assert!(
            self.0 < M::get(),
            "a residue is not below its modulus: check `raw`, `set_modulus`"
        );
        self.0
    }

    /// `left - right`, where `right` may be the modulus itself.
    #[inline(always)]
    #[track_caller]
    fn difference(left: u64, right: u64) -> Self {
        let (difference, borrowed) = left.overflowing_sub(right);
        Self::raw(difference.wrapping_add(if borrowed { M::get() } else { 0 }))
    }
}

impl<M: Modulus64, T: Integer> From<T> for Residue64<M> {
    #[inline]
    #[track_caller]
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

impl<M: Copy> From<&Self> for Residue64<M> {
    #[inline]
    fn from(value: &Self) -> Self {
        *value
    }
}

impl<M: Modulus64> Neg for Residue64<M> {
    type Output = Self;
    #[inline]
    #[track_caller]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<M: Modulus64> Neg for &Residue64<M> {
    type Output = Residue64<M>;
    #[track_caller]
    fn neg(self) -> Residue64<M> {
        -*self
    }
}

/// Every form of an operator, from its result for two residues.
macro_rules! operator64 {
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $result:expr) => {
        impl<M: Modulus64, T: Into<Self>> $Op<T> for Residue64<M> {
            type Output = Self;
            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }

        impl<M: Modulus64, T: Into<Self>> $Assign<T> for Residue64<M> {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = (*self).$op(other);
            }
        }

        impl<M: Modulus64, T: Into<Residue64<M>>> $Op<T> for &Residue64<M> {
            type Output = Residue64<M>;
            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> Residue64<M> {
                (*self).$op(other)
            }
        }

        impl<M: Modulus64> $Op<Residue64<M>> for i64 {
            type Output = Residue64<M>;
            #[inline]
            #[track_caller]
            fn $op(self, other: Residue64<M>) -> Residue64<M> {
                Residue64::new(self).$op(other)
            }
        }
    };
}

// Going round the other way cannot overflow, even with a modulus near 2^64.
operator64!(Add add AddAssign add_assign |a, b| Self::difference(a.reduced(), M::get().sub(b.reduced())));
operator64!(Sub sub SubAssign sub_assign |a, b| Self::difference(a.reduced(), b.reduced()));
operator64!(Mul mul MulAssign mul_assign |a, b| Self::raw(M::multiply(a.reduced(), b.reduced())));
operator64!(Div div DivAssign div_assign |a, b| a.mul(b.inverse().expect("the divisor has no inverse")));

impl<M: Modulus64, T: Into<Self>> Sum<T> for Residue64<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Self::add)
    }
}

impl<M: Modulus64, T: Into<Self>> Product<T> for Residue64<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::new(1), Self::mul)
    }
}

impl<M: Modulus64> Builtin for Residue64<M> {
    fn own_zero() -> Self {
        Self::ZERO
    }

    #[inline]
    fn own_one() -> Self {
        Self::new(1)
    }

    #[inline]
    fn own_plus(self, other: Self) -> Self {
        self + other
    }

    #[inline]
    fn own_minus(self, other: Self) -> Self {
        self - other
    }

    #[inline]
    fn own_times(self, other: Self) -> Self {
        self * other
    }

    #[inline]
    fn own_affine(self, scale: Self, shift: Self, count: usize) -> Self {
        self * scale + shift * count
    }

    #[inline]
    fn own_widened(self) -> (i128, u128) {
        self.reduced().own_widened()
    }

    #[inline]
    fn own_narrowed(value: i128) -> Option<Self> {
        Some(Self::new(value))
    }

    fn own_matrix_product(left: &[Self], right: &[Self], columns: usize, product: &mut [Self]) {
        plain_product(left, right, columns, product)
    }
}

impl<M: Modulus64> Field for Residue64<M> {
    #[track_caller]
    fn inverse(self) -> Option<Self> {
        self.inverse()
    }

    fn whole_quotient_of(value: &Self, divisor: &Self) -> Self {
        Self::raw(value.0 / divisor.0)
    }
}

/// Takes any integer that fits an `i128`, and reduces it.
impl<M: Modulus64> FromStr for Residue64<M> {
    type Err = std::num::ParseIntError;
    #[track_caller]
    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        Ok(Self::new(text.parse::<i128>()?))
    }
}

/// Reads any integer that fits an `i128`, and reduces it.
impl<M: Modulus64> Parse for Residue64<M> {
    #[inline]
    #[track_caller]
    fn parse(input: &mut Reader) -> io::Result<Self> {
        Ok(Self::new(input.read::<i128>()?))
    }
}

impl<M> Print for Residue64<M> {
    #[inline]
    fn print(&self, out: &mut Writer) {
        out.put(self.0);
    }
}

impl<M> fmt::Display for Residue64<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl<M> fmt::Debug for Residue64<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
