//! Counting the primes
//!
//! The number of the primes up to n alone, several times faster than the whole table of
//! [`prime_sums`](super::prime_sums).
//!
//! # Idea
//!
//! It is Lucy's sieve with two savings. S(n) will ask for S(n / i) only where i has no factor among
//! the primes that are done, so the other i are dropped as the sieve goes. And once p⁴ > n, the
//! counts up to √n are final. Each later prime p then takes away the count at n / p, which the
//! primes between would have lowered by counts that are all final.
//!
//! # Cost
//!
//! O(n^(3/4) / log n) vectorised subtractions, O(n^(3/4) / log² n) other steps, and O(√n) memory.

use super::isqrt;
use super::quotient_table::{check_bound, divide};

/// The number of primes up to and including `n`, in O(n^(3/4) / log n).
///
/// # Panics
///
/// If `n` is past 10^15.
///
/// # Examples
///
/// ```
/// assert_eq!(muban::math::prime_count(100), 25);
/// ```
#[track_caller]
pub fn prime_count(n: u64) -> u64 {
    check_bound(n);
    if n < 2 {
        return 0;
    }
    let root = isqrt(n);
    // How many numbers from 2 on are not crossed out: up to v, and up to n / i for each i left.
    let mut small: Vec<u32> = (0..=root as u32).map(|v| v.saturating_sub(1)).collect();
    let mut large: Vec<(u32, u64)> = (1..=root).map(|i| (i as u32, divide(n, i) - 1)).collect();
    let mut done = 0;
    while let Some(&(prime, _)) = large.get(1).filter(|entry| entry.0 as u64 <= isqrt(root)) {
        let mut kept = 0;
        for index in 0..large.len() {
            let (i, count) = large[index];
            let multiple = i as u64 * prime as u64;
            let below = match small.get(multiple.min(root + 1) as usize) {
                Some(rank) => large[(rank - done) as usize].1,
                None => small[divide(n, multiple) as usize] as u64,
            };
            large[kept] = (i, count - (below - done as u64));
            kept += usize::from(i % prime != 0);
        }
        large.truncate(kept);
        let step = prime as usize;
        for source in (step..=root as usize / step).rev() {
            let crossed = small[source] - done;
            small[source * step..].iter_mut().take(step).for_each(|count| *count -= crossed);
        }
        done += 1;
    }
    large[0].1 - crossed_later(n, &small, &large[1..], done as u64)
}

/// How many numbers up to `n` are crossed out by the primes in `rest`, which follow `done` others.
fn crossed_later(n: u64, small: &[u32], rest: &[(u32, u64)], done: u64) -> u64 {
    let mut crossed = 0;
    for (index, &(prime, mut count)) in rest.iter().enumerate() {
        let reduced = n / prime as u64;
        let between = (small[isqrt(reduced) as usize] as u64).saturating_sub(done) as usize;
        for (&(lower, _), before) in rest[..index.min(between)].iter().zip(done..) {
            count -= small[divide(reduced, lower as u64) as usize] as u64 - before;
        }
        crossed += count - (done + index as u64);
    }
    crossed
}
