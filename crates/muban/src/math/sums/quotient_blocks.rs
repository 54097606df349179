//! Quotient blocks
//!
//! Cuts 1..=n into the blocks on which ⌊n / i⌋ is constant. There are under 2√n of them, so a sum
//! of f(i) · g(⌊n / i⌋) takes that many steps once f has prefix sums.
//!
//! # Idea
//!
//! While the quotient is above √n, each i has a quotient of its own. From there on every quotient q
//! occurs, and ⌊n / i⌋ ≥ q exactly when i ≤ ⌊n / q⌋, so that is where the block of q ends.
//!
//! # Cost
//!
//! O(1) a block, and O(1) memory.

use super::isqrt;
use crate::Integer;
use std::convert::TryFrom;
use std::ops::Range;

/// Each value of ⌊n / i⌋ for i in `1..=n`, from the greatest down, with the range of the i that
/// give it. There are under 2√n, each found in O(1).
///
/// # Panics
///
/// If `n` is negative, if `n + 1` does not fit its type, or the number of blocks a `usize`.
///
/// # Examples
///
/// ```
/// use muban::math::{common_quotient_blocks, quotient_blocks};
///
/// let blocks: Vec<_> = quotient_blocks(10).collect();
/// assert_eq!(blocks, [(10, 1..2), (5, 2..3), (3, 3..4), (2, 4..6), (1, 6..11)]);
///
/// // The numbers up to 10 have 27 divisors in all.
/// assert_eq!(quotient_blocks(10).map(|(q, i)| q * (i.end - i.start)).sum::<i64>(), 27);
///
/// let blocks: Vec<_> = common_quotient_blocks(4, 9).collect();
/// assert_eq!(blocks, [(4, 9, 1..2), (2, 4, 2..3), (1, 3, 3..4), (1, 2, 4..5)]);
/// ```
#[track_caller]
pub fn quotient_blocks<T: Integer>(
    n: T,
) -> impl DoubleEndedIterator<Item = (T, Range<T>)> + ExactSizeIterator + Clone {
    check_dividend(n);
    let root = isqrt(n);
    let singles = n / (root + T::ONE);
    let count = singles + root;
    let len = usize::try_from(count.magnitude()).expect("the blocks are too many to count");
    (0..len).map(move |index| {
        let index = T::wrapping_from(index as i128);
        if index < singles {
            let i = index + T::ONE;
            (n / i, i..i + T::ONE)
        } else {
            let quotient = count - index;
            (quotient, n / (quotient + T::ONE) + T::ONE..n / quotient + T::ONE)
        }
    })
}

/// Each pair of ⌊n / i⌋ and ⌊m / i⌋ for i in `1..=min(n, m)`, with the range of the i that give it.
/// There are under 2√n + 2√m, each found in O(1).
///
/// # Panics
///
/// If `n` or `m` is negative, or if the lesser is the greatest value of its type.
#[track_caller]
pub fn common_quotient_blocks<T: Integer>(
    n: T,
    m: T,
) -> impl Iterator<Item = (T, T, Range<T>)> + Clone {
    check_dividend(n.min(m));
    let mut end = T::ONE;
    std::iter::from_fn(move || {
        let start = end;
        (start <= n.min(m)).then(|| {
            let (of_n, of_m) = (n / start, m / start);
            end = (n / of_n).min(m / of_m) + T::ONE;
            (of_n, of_m, start..end)
        })
    })
}

#[track_caller]
fn check_dividend<T: Integer>(n: T) {
    assert!(n >= T::ZERO, "the dividend must not be negative");
    assert!(n < T::MAX, "the end of the last block does not fit its type");
}
