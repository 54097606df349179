//! The sum and the difference of two matrices.

use super::Matrix;
use crate::algebra::{Ring, Semiring};
use std::ops::{Add, Sub};

macro_rules! entry_by_entry {
    ($Operator:ident $method:ident $Entry:ident $operation:ident) => {
        impl<T: $Entry> $Operator for &Matrix<T> {
            type Output = Matrix<T>;

            #[track_caller]
            fn $method(self, right: Self) -> Matrix<T> {
                assert!(
                    self.height == right.height && self.width == right.width,
                    "the sizes differ"
                );
                let mut result = self.clone();
                for (entry, other) in result.entries.iter_mut().zip(&right.entries) {
                    *entry = entry.clone().$operation(other.clone());
                }
                result
            }
        }
    };
}

entry_by_entry!(Add add Semiring plus);
entry_by_entry!(Sub sub Ring minus);
