//! The middle of a convolution, for less than the whole.

use crate::math::Modular;
use crate::poly::series::spectrum::Spectrum;

/// The entries of the convolution to which all of `short`, which is not empty, contributes.
pub(super) fn middle_product<T: Modular>(long: &[T], short: &[T]) -> Vec<T> {
    // What wraps round lands before the wanted entries.
    let size = long.len().next_power_of_two();
    let mut sums = Spectrum::new(long, size).times(&Spectrum::new(short, size));
    sums.truncate(long.len());
    sums.drain(..short.len() - 1);
    sums
}
