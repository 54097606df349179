//! Quadratic arithmetic modulo 998244353, for the brute forces.

pub(crate) use crate::math::by_hand::spaced;
use crate::testing::Tokens;
use std::ops::RangeInclusive;

pub(crate) const P: u64 = 998_244_353;

pub(super) fn read_series(input: &mut Tokens) -> Vec<u64> {
    let n = input.read();
    input.vec(n)
}

pub(super) fn validate_series(input: &mut Tokens, first: RangeInclusive<u64>) {
    let n: usize = input.within(1..=500_000);
    input.within(first);
    input.vec_within(n - 1, 0..P);
}

/// The first `len` coefficients of the product.
pub(crate) fn times(a: &[u64], b: &[u64], len: usize) -> Vec<u64> {
    let mut sums = vec![0; len];
    for (i, x) in a.iter().enumerate().take(len) {
        sums[i..].iter_mut().zip(b).for_each(|(sum, y)| *sum = (*sum + x * y) % P);
    }
    sums
}

/// As many coefficients of the power as `f` has.
pub(super) fn raised(f: &[u64], exponent: u64) -> Vec<u64> {
    if exponent == 0 {
        return times(&[1], &[1], f.len());
    }
    let even = raised(&times(f, f, f.len()), exponent / 2);
    if exponent % 2 == 1 { times(&even, f, f.len()) } else { even }
}

pub(super) fn power(base: u64, exponent: u64) -> u64 {
    (0..64).rev().fold(1, |x, bit| x * x % P * if exponent >> bit & 1 == 1 { base } else { 1 } % P)
}

pub(crate) fn divided(a: u64, b: u64) -> u64 {
    a * power(b, P - 2) % P
}

/// f(g(x)), with as many coefficients as f.
pub(crate) fn substitute(f: &[u64], g: &[u64]) -> Vec<u64> {
    f.iter().rev().fold(Vec::new(), |sum, coefficient| {
        let mut sum = times(&sum, g, f.len());
        sum[0] = (sum[0] + coefficient) % P;
        sum
    })
}

/// As many coefficients as `f` has of the sum of `weight(k)` · f^k, where f starts with 0.
pub(super) fn substituted(f: &[u64], weight: impl Fn(u64) -> u64) -> Vec<u64> {
    substitute(&Vec::from_iter((0..f.len() as u64).map(weight)), f)
}
