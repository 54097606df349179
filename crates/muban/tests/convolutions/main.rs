//! Convolutions over masks, divisors and minima, against loops over all pairs.

#[path = "../support/mod.rs"]
mod support;

mod divisors;
mod masks;
mod min_plus;
mod wrapping;

use muban::util::Rng;
use std::ops::RangeInclusive;

fn random_values(rng: &mut Rng, len: usize, range: RangeInclusive<i64>) -> Vec<i64> {
    (0..len).map(|_| rng.int(range.clone())).collect()
}

/// Adds each `a[i] * b[j]` to the entry that `target` names, if there is one.
fn all_pairs(a: &[i64], b: &[i64], target: fn(usize, usize) -> Option<usize>) -> Vec<i128> {
    let mut sums = vec![0; a.len()];
    for (i, &x) in a.iter().enumerate() {
        for (j, &y) in b.iter().enumerate() {
            if let Some(sum) = target(i, j).and_then(|k| sums.get_mut(k)) {
                *sum += x as i128 * y as i128;
            }
        }
    }
    sums
}

/// For each k, the sum of the values whose index i `counts(i, k)`.
fn sums_where(values: &[i64], counts: fn(usize, usize) -> bool) -> Vec<i64> {
    let sum = |k| (0..values.len()).filter(|&i| counts(i, k)).map(|i| values[i]).sum();
    (0..values.len()).map(sum).collect()
}

fn cast<T: TryFrom<i128, Error: std::fmt::Debug>>(values: &[impl Copy + Into<i128>]) -> Vec<T> {
    values.iter().map(|&value| T::try_from(value.into()).unwrap()).collect()
}
