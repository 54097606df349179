//! Convolutions over other operations than the sum of indices and the product of terms.
