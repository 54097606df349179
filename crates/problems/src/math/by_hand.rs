//! The slow and obvious methods that this topic's brute forces and validators share.

use crate::testing::Tokens;
use std::sync::LazyLock;

pub(crate) fn is_prime(n: u64) -> bool {
    n >= 2 && (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor))
}

pub(crate) fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The prime factors of `n`, ascending, with repeats.
pub(crate) fn prime_factors(n: u64) -> Vec<u64> {
    match (2..=n.isqrt()).find(|divisor| n.is_multiple_of(*divisor)) {
        Some(least) => [vec![least], prime_factors(n / least)].concat(),
        None => Vec::from_iter((n > 1).then_some(n)),
    }
}

pub(crate) fn spaced<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<String>>().join(" ")
}

/// Every permutation of `1..=n`, sorted, unless there are too many to list.
pub(crate) fn all_permutations(n: usize) -> Option<&'static [Vec<usize>]> {
    static LISTS: LazyLock<Vec<Vec<Vec<usize>>>> = LazyLock::new(|| {
        let mut lists = vec![vec![Vec::new()]];
        for n in 1..=8 {
            let mut longer = Vec::new();
            for order in &lists[n - 1] {
                longer.extend((0..n).map(|at| [&order[..at], &[n], &order[at..]].concat()));
            }
            longer.sort();
            lists.push(longer);
        }
        lists
    });
    LISTS.get(n).map(Vec::as_slice)
}

pub(crate) fn validate_permutation(input: &mut Tokens, n: usize) {
    let mut numbers: Vec<usize> = input.vec(n);
    numbers.sort();
    assert!(numbers.into_iter().eq(1..=n));
}

/// Multiplies each term of one polynomial by each term of the other.
pub(crate) fn convolve(input: &mut Tokens, modulus: u128) -> String {
    let (n, m) = (input.read(), input.read());
    let (a, b): (Vec<u128>, Vec<u128>) = (input.vec(n), input.vec(m));
    let mut sums = vec![0; n + m - 1];
    for i in 0..n {
        (0..m).for_each(|j| sums[i + j] += a[i] * b[j]);
    }
    spaced(sums.iter().map(|sum| sum % modulus))
}

pub(crate) fn validate_polynomials(input: &mut Tokens, modulus: u32) {
    let (n, m): (usize, usize) = (input.within(1..=524_288), input.within(1..=524_288));
    input.vec_within(n + m, 0..modulus);
}

/// Whether `text` is digits alone, with no leading zero.
pub(crate) fn is_plain_number(text: &str) -> bool {
    let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_digits && (text == "0" || !text.starts_with('0'))
}

/// Whether `text` is a plain number of at most 10^`exponent`.
pub(crate) fn is_within_power_of_ten(text: &str, exponent: usize) -> bool {
    is_plain_number(text)
        && (text.len() <= exponent || text == format!("1{}", "0".repeat(exponent)))
}
