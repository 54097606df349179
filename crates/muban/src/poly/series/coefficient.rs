//! What a polynomial can be made of.

use crate::math::Modular;

/// A residue, a reference to one, or a plain integer. Unlike `Into`, it lets the compiler tell the
/// polynomial's type from that of a residue.
pub trait Coefficient<T> {
    #[track_caller]
    fn into_residue(self) -> T;
}

impl<T: Modular> Coefficient<T> for T {
    fn into_residue(self) -> T {
        self
    }
}

impl<T: Modular> Coefficient<T> for &T {
    fn into_residue(self) -> T {
        *self
    }
}

macro_rules! integer_coefficients {
    ($($int:ty)*) => {$(
        impl<T: Modular> Coefficient<T> for $int {
            fn into_residue(self) -> T {
                T::new(self)
            }
        }
    )*};
}

integer_coefficients!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
