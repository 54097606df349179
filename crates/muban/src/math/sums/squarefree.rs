//! Counting square-free numbers
//!
//! How many numbers up to n no square above 1 divides, for every 64-bit n.
//!
//! # Idea
//!
//! By inclusion and exclusion it is the sum of mu(d) · ⌊n / d²⌋. Small d are added one by one from
//! a sieve. For the others the quotient is small, and it is at least i exactly when d ≤ √(n / i),
//! so they need only the sums M of mu up to those few roots. Du's sieve finds them, since dividing
//! √(n / i) by d gives √(n / (i · d²)), which is another such root or within the sieve.
//!
//! # Cost
//!
//! O(n^(2/5)) time and memory.

use super::{iroot, isqrt};
use crate::math::LinearSieve;

/// How many of `1..=n` are divisible by no square above 1, in O(n^(2/5)).
///
/// # Examples
///
/// ```
/// use muban::math::squarefree_count;
///
/// // All but 4, 8 and 9.
/// assert_eq!(squarefree_count(10), 7);
/// assert_eq!(squarefree_count(1_000_000_000_000), 607_927_102_274);
/// ```
pub fn squarefree_count(n: u64) -> u64 {
    // The d with a quotient of `split` or more are sieved. They must reach the fourth root of n.
    let split = (4 * iroot(n, 5)).min(isqrt(n)).max(1);
    let mobius = LinearSieve::new(isqrt(n / split) as usize).mobius_table();
    // M stays within 16 bits up to 7 · 10^9, far past the sieve.
    let mut small = vec![0_i16; mobius.len()];
    let mut count = 0;
    for d in 1..mobius.len() {
        small[d] = small[d - 1] + mobius[d] as i16;
        count += mobius[d] as i128 * (n / (d as u64).pow(2)) as i128;
    }
    let mut large = vec![0; split as usize];
    for i in (1..large.len()).rev() {
        let v = isqrt(n / i as u64) as u32;
        let root = isqrt(v) as usize;
        let mut sum = 1 + small[root] as i64 * root as i64 - v as i64;
        let within = isqrt((large.len() - 1) / i).min(root);
        for d in 2..=root {
            let quotient = v / d as u32;
            sum -= if d <= within { large[i * d * d] } else { small[quotient as usize] as i64 };
            sum -= mobius[d] as i64 * quotient as i64;
        }
        large[i] = sum;
        count += (large[i] - small[small.len() - 1] as i64) as i128;
    }
    count as u64
}
