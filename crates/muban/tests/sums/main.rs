//! Sublinear sums, integer roots and walks among the fractions, against brute forces.

#[path = "../support/mod.rs"]
mod support;

mod fractions;
mod panics;
mod roots;
mod sieves;
