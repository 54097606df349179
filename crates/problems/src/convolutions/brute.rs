//! Loops over all pairs, and the judge's promises, for this topic's tests.

use crate::testing::Tokens;

const MODULUS: u64 = 998_244_353;

pub(super) fn gcd(i: usize, j: usize) -> usize {
    if j == 0 { i } else { gcd(j, i % j) }
}

pub(super) fn over_masks(input: &mut Tokens, target: fn(usize, usize) -> Option<usize>) -> String {
    let len = 1 << input.read::<u32>();
    sum_products(input, len, target)
}

pub(super) fn over_numbers(input: &mut Tokens, target: fn(usize, usize) -> usize) -> String {
    let len = input.read();
    sum_products(input, len, |i, j| Some(target(i + 1, j + 1) - 1).filter(|&k| k < len))
}

/// Folds each a[i] and b[j] into entry i + j.
pub(super) fn over_totals(
    input: &mut Tokens,
    start: u64,
    fold: fn(u64, u64, u64) -> u64,
) -> String {
    let (n, m) = (input.read(), input.read());
    let (a, b): (Vec<u64>, Vec<u64>) = (input.vec(n), input.vec(m));
    let mut entries = vec![start; n + m - 1];
    for i in 0..n {
        (0..m).for_each(|j| entries[i + j] = fold(entries[i + j], a[i], b[j]));
    }
    spaced(&entries)
}

fn sum_products(
    input: &mut Tokens,
    len: usize,
    target: impl Fn(usize, usize) -> Option<usize>,
) -> String {
    let (a, b): (Vec<u64>, Vec<u64>) = (input.vec(len), input.vec(len));
    let mut sums = vec![0; len];
    for (i, j) in (0..len).flat_map(|i| (0..len).map(move |j| (i, j))) {
        if let Some(k) = target(i, j) {
            sums[k] = (sums[k] + a[i] * b[j]) % MODULUS;
        }
    }
    spaced(&sums)
}

fn spaced(values: &[u64]) -> String {
    Vec::from_iter(values.iter().map(u64::to_string)).join(" ")
}

pub(super) fn validate_mask_tables(input: &mut Tokens) {
    let bits: u32 = input.within(0..=20);
    input.vec_within(2 << bits, 0..MODULUS);
}

pub(super) fn validate_number_tables(input: &mut Tokens) {
    let len: usize = input.within(1..=1_000_000);
    input.vec_within(2 * len, 0..MODULUS);
}

pub(super) fn two_lengths(input: &mut Tokens) -> (usize, usize) {
    (input.within(1..=524_288), input.within(1..=524_288))
}

pub(super) fn validate_convex(input: &mut Tokens, len: usize) {
    let values: Vec<i64> = input.vec_within(len, 0..=1_000_000_000);
    assert!(values.windows(2).map(|pair| pair[1] - pair[0]).is_sorted());
}
