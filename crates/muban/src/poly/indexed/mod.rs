//! Convolutions over other operations than the sum of indices and the product of terms.

mod bitwise;
mod divisors;
mod min_plus;
mod subset_convolution;
mod subsets;
mod tables;
mod wrapping;

pub use bitwise::{
    and_convolution, exact_xor_convolution, inverse_walsh_hadamard, or_convolution, walsh_hadamard,
    xor_convolution,
};
pub use divisors::{
    dirichlet_convolution, divisor_mobius, divisor_zeta, gcd_convolution, lcm_convolution,
    multiple_mobius, multiple_zeta,
};
pub use min_plus::{max_plus_convolution, max_plus_splits, min_plus_convolution, min_plus_splits};
pub use subset_convolution::subset_convolution;
pub use subsets::{
    subset_fold, subset_mobius, subset_zeta, superset_fold, superset_mobius, superset_zeta,
};
pub use wrapping::wrapping_convolution;
