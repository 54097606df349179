//! Orders, roots, logarithms, towers and 64-bit residues, against brute forces.

#[path = "../support/mod.rs"]
mod support;

mod by_hand;
mod logarithms;
mod orders;
mod primes;
mod residues;
mod roots;
mod towers;
