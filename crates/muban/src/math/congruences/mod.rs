//! Roots, logarithms and approximations.
