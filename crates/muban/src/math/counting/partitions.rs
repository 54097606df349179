//! Partition numbers
//!
//! 1, 1, 2, 3, 5, 7, 11, … count the ways to write n as a sum of positive integers, in no order.
//!
//! # Idea
//!
//! Each size i may be used any number of times, so the series of the counts is 1 over the product
//! of all 1 - x^i. By Euler's pentagonal number theorem nearly all of that product cancels: it has
//! (-1)^k at the powers k · (3k ± 1) / 2, and nothing else. Write it down, and invert it.
//!
//! # Cost
//!
//! O(n log n) time and O(n) memory.

use crate::math::Modular;
use crate::poly::Poly;

/// p(0) to p(n), under any modulus, in O(n log n).
///
/// # Examples
///
/// ```
/// use muban::math::{self, Mod1000000007 as Mint};
///
/// let counts = math::partition_numbers::<Mint>(100);
/// assert_eq!(counts[..6], [1, 1, 2, 3, 5, 7].map(Mint::new));
/// assert_eq!(counts[100].value(), 190569292);
/// ```
#[track_caller]
pub fn partition_numbers<T: Modular>(n: usize) -> Vec<T> {
    let mut product = vec![T::raw(0); n.saturating_add(1)];
    let (mut k, mut pentagonal, mut sign) = (0, 0, T::new(1));
    while pentagonal <= n {
        product[pentagonal] = sign;
        if pentagonal + k <= n {
            product[pentagonal + k] = sign;
        }
        (k, pentagonal, sign) = (k + 1, pentagonal + 3 * k + 1, -sign);
    }
    Poly::from(product).inverse(n + 1).expect("the series starts with 1").into_vec()
}
