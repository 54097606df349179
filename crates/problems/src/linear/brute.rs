//! What the brute forces and validators share. None of it eliminates.

use crate::testing::Tokens;
use std::collections::BTreeSet;

pub(super) const PRIME: u64 = 998_244_353;

pub(super) fn rows(input: &mut Tokens, height: usize, width: usize) -> Vec<Vec<u64>> {
    (0..height).map(|_| input.vec(width)).collect()
}

pub(super) fn line(values: &[u64]) -> String {
    values.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// The signed sum over all permutations, by the set of columns that the first rows have taken.
pub(super) fn determinant(rows: &[Vec<u64>], modulus: u64) -> u64 {
    let mut sums = vec![1 % modulus];
    for taken in 1..1usize << rows.len() {
        let row = &rows[taken.count_ones() as usize - 1];
        let terms = (0..rows.len()).filter(|j| taken >> j & 1 == 1).map(|j| {
            let term = row[j] * sums[taken ^ 1 << j] % modulus;
            if (taken >> j).count_ones() % 2 == 1 { term } else { modulus - term }
        });
        sums.push(terms.sum::<u64>() % modulus);
    }
    sums[sums.len() - 1]
}

/// Faddeev and LeVerrier: the characteristic polynomial p from traces, and B with AB = -p(0) · I.
pub(super) fn from_traces(rows: &[Vec<u64>]) -> (Vec<u64>, Vec<Vec<u64>>) {
    let n = rows.len();
    let (mut polynomial, mut product, mut last) = (vec![1], vec![vec![0; n]; n], Vec::new());
    for k in 1..=n as u64 {
        last = product;
        (0..n).for_each(|i| last[i][i] = (last[i][i] + polynomial[0]) % PRIME);
        let entry =
            |i: usize, j: usize| (0..n).fold(0, |x, k| (x + rows[i][k] * last[k][j]) % PRIME);
        product = (0..n).map(|i| (0..n).map(|j| entry(i, j)).collect()).collect();
        let trace = (0..n).map(|i| product[i][i]).sum::<u64>() % PRIME;
        polynomial.insert(0, (PRIME - trace) * inverse(k) % PRIME);
    }
    (polynomial, last)
}

pub(super) fn inverse(x: u64) -> u64 {
    if x == 1 { 1 } else { (PRIME - PRIME / x) * inverse(PRIME % x) % PRIME }
}

/// Rows of at most 64 digits as numbers, with column j in bit j.
pub(super) fn bit_rows(input: &mut Tokens, height: usize) -> Vec<u64> {
    let number =
        |text: &str| text.bytes().rev().fold(0, |x, digit| 2 * x + u64::from(digit - b'0'));
    (0..height).map(|_| number(input.word())).collect()
}

pub(super) fn bit_line(row: u64, width: usize) -> String {
    (0..width).map(|j| (row >> j & 1).to_string()).collect::<String>() + "\n"
}

/// The xor of the rows that the bits of `picks` name.
pub(super) fn picked(rows: &[u64], picks: u64) -> u64 {
    (0..rows.len()).filter(|i| picks >> i & 1 == 1).fold(0, |xor, i| xor ^ rows[i])
}

pub(super) fn span(rows: &[u64]) -> BTreeSet<u64> {
    (0..1 << rows.len()).map(|picks| picked(rows, picks)).collect()
}

/// A basis of a whole space: its least member of each length.
pub(super) fn basis_of(space: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut ascending: Vec<u64> = space.into_iter().filter(|&x| x != 0).collect();
    ascending.dedup_by_key(|x| x.ilog2());
    ascending
}

pub(super) fn validate_square(input: &mut Tokens, least: usize) {
    let n: usize = input.within(least..=500);
    input.vec_within(n * n, 0..PRIME);
}

pub(super) fn validate_bits(input: &mut Tokens, height: usize, width: usize) {
    for _ in 0..if width == 0 { 0 } else { height } {
        let row = input.word().as_bytes();
        assert_eq!(row.len(), width);
        let (mut at, mut strays) = (0, 0);
        // A plain loop, for the sake of the largest inputs in a test build.
        while at < row.len() {
            (at, strays) = (at + 1, strays | row[at] ^ b'0');
        }
        assert!(strays <= 1);
    }
}
