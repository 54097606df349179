//! Convolution modulo 2^64
//!
//! The product of two polynomials in wrapping 64-bit arithmetic, and so modulo any smaller power of
//! two as well.
//!
//! # Idea
//!
//! 2 has no inverse modulo 2^64, so no transform of the usual kind can be undone there. But a true
//! sum is below 2^128 · min(n, m). Find it under enough primes for their product to pass that, as
//! digits d0 + p0 · (d1 + p1 · (d2 + …)), and evaluate this with wrapping operations.
//!
//! # Cost
//!
//! O((n + m) log(n + m)) time and O(n + m) memory. It takes five rounds of transforms up to 2^20
//! terms on the shorter side, and six beyond. Smaller values take fewer.

use crate::poly::convolution::{PRIMES, mixed_digits};

/// Up to this length of the shorter side, the plain loop beats five rounds of transforms.
const SHORT: usize = 128;

/// The n + m - 1 sums of `a[i] * b[k - i]` modulo 2^64, or none if either side is empty, in
/// O((n + m) log(n + m)). Signed values may be cast there and back.
///
/// # Examples
///
/// ```
/// use muban::poly;
///
/// // (2^63 - x)(2 + x) = 2^64 + (2^63 - 2) x - x².
/// let product = poly::wrapping_convolution(&[1 << 63, u64::MAX], &[2, 1]);
/// assert_eq!(product, [0, (1 << 63) - 2, u64::MAX]);
/// ```
pub fn wrapping_convolution(a: &[u64], b: &[u64]) -> Vec<u64> {
    let (long, short) = if a.len() < b.len() { (b, a) } else { (a, b) };
    let mut sums = vec![0u64; if short.is_empty() { 0 } else { a.len() + b.len() - 1 }];
    if short.len() <= SHORT {
        for (shift, &factor) in short.iter().enumerate() {
            for (sum, &term) in sums[shift..].iter_mut().zip(long) {
                *sum = sum.wrapping_add(term.wrapping_mul(factor));
            }
        }
        return sums;
    }
    let largest = |values: &[u64]| values.iter().copied().max().unwrap_or(0) as f64;
    let mut range = largest(a) * largest(b) * short.len() as f64;
    let residue = |x: u64, prime: u32| (x % prime as u64) as u32;
    let digits = mixed_digits(a, b, residue, |prime| {
        range /= prime as f64;
        range < 0.99
    });
    for (digits, &prime) in digits.iter().zip(&PRIMES).rev() {
        for (sum, &digit) in sums.iter_mut().zip(digits) {
            *sum = sum.wrapping_mul(prime as u64).wrapping_add(digit as u64);
        }
    }
    sums
}
