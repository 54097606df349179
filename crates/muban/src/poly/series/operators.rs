//! The operators of polynomials, on values and on references.

use super::Poly;
use crate::math::Modular;
use crate::poly::convolution;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg};
use std::ops::{Rem, RemAssign, Sub, SubAssign};

/// Every form of an operator, from its result for two references.
macro_rules! poly_operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $result:expr) => {
        poly_operator!($Op $op $Assign $assign |$a, $b| $result, Poly<T>);
        poly_operator!($Op $op $Assign $assign |$a, $b| $result, &Poly<T>);
    };
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $result:expr, $Other:ty) => {
        impl<T: Modular> $Op<$Other> for &Poly<T> {
            type Output = Poly<T>;
            #[track_caller]
            fn $op(self, other: $Other) -> Poly<T> {
                let ($a, $b) = (self, &other);
                $result
            }
        }

        impl<T: Modular> $Op<$Other> for Poly<T> {
            type Output = Self;
            #[track_caller]
            fn $op(self, other: $Other) -> Self {
                (&self).$op(other)
            }
        }

        impl<T: Modular> $Assign<$Other> for Poly<T> {
            #[track_caller]
            fn $assign(&mut self, other: $Other) {
                *self = (&*self).$op(other);
            }
        }
    };
}

poly_operator!(Add add AddAssign add_assign |a, b| termwise(a, b, T::add));
poly_operator!(Sub sub SubAssign sub_assign |a, b| termwise(a, b, T::sub));
poly_operator!(Mul mul MulAssign mul_assign |a, b| Poly(convolution(a, b)));
poly_operator!(Mul mul MulAssign mul_assign |a, b| a.iter().map(|&x| x * *b).collect(), T);
poly_operator!(Div div DivAssign div_assign |a, b| a.quotient(b));
poly_operator!(Rem rem RemAssign rem_assign |a, b| a.div_rem(b).1);

fn termwise<T: Modular>(a: &Poly<T>, b: &[T], combine: impl Fn(T, T) -> T) -> Poly<T> {
    let mut result = a.resized(a.len().max(b.len()));
    result.iter_mut().zip(b).for_each(|(x, &y)| *x = combine(*x, y));
    result
}

impl<T: Modular> Neg for &Poly<T> {
    type Output = Poly<T>;
    fn neg(self) -> Poly<T> {
        self.iter().map(|&x| -x).collect()
    }
}

impl<T: Modular> Neg for Poly<T> {
    type Output = Self;
    fn neg(self) -> Self {
        -&self
    }
}
