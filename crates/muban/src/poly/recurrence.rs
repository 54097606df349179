//! Linear recurrences
//!
//! A far term of a sequence in which each term is a fixed combination of the k before it, such as
//! Fibonacci's. It is k times as fast as the power of the companion matrix. Under a modulus, a long
//! recurrence is faster by the Bostan-Mori algorithm.
//!
//! # Idea
//!
//! Write term i as x^i. The recurrence then says how to replace x^k by lower powers, and so any
//! power by a polynomial of degree below k, which tells how much of each initial term it holds.
//! Find that polynomial for x^n by repeated squaring, replacing the high powers after each
//! product. This is Kitamasa's method. It never subtracts or divides, so any modulus works.
//!
//! # Cost
//!
//! O(k² log n) time and O(k) memory.

use crate::algebra::Semiring;
use crate::algebra::product::add_scaled;

/// Term `index` of the sequence a that starts with `initial` and goes on with
/// a(i) = `coefficients[0]` · a(i - 1) + `coefficients[1]` · a(i - 2) + …, in O(k² log index).
/// Multiplication must commute. For modular integers and a large k,
/// [`linear_recurrence_mod`](super::linear_recurrence_mod) is faster.
///
/// # Panics
///
/// If the two lists differ in length, or a plain integer overflows on the way.
///
/// # Examples
///
/// ```
/// use muban::math::Mod1000000007 as Mint;
/// use muban::poly;
///
/// assert_eq!(poly::linear_recurrence(&[1, 1], &[0, 1], 90), 2880067194370816120u64);
/// let (rule, start) = ([2, -1].map(Mint::new), [0, 1].map(Mint::new));
/// assert_eq!(poly::linear_recurrence(&rule, &start, 1 << 60), Mint::new(1u64 << 60));
/// ```
#[track_caller]
pub fn linear_recurrence<T: Semiring>(coefficients: &[T], initial: &[T], index: u64) -> T {
    let k = coefficients.len();
    assert!(initial.len() == k, "{k} coefficients need as many terms, not {}", initial.len());
    if k == 0 {
        return T::zero();
    }
    let oldest_first: Vec<T> = coefficients.iter().rev().cloned().collect();
    let mut shares = vec![T::one()];
    for bit in (0..u64::BITS - index.leading_zeros()).rev() {
        let shift = (index >> bit & 1) as usize;
        let mut square = vec![T::zero(); 2 * shares.len() - 1 + shift];
        for (power, share) in shares.iter().enumerate() {
            add_scaled(&mut square[power + shift..], share, &shares);
        }
        for power in (k..square.len()).rev() {
            let share = square[power].clone();
            add_scaled(&mut square[power - k..], &share, &oldest_first);
        }
        square.truncate(k);
        shares = square;
    }
    let mut sum = T::zero();
    for (share, term) in shares.into_iter().zip(initial) {
        sum = sum.plus(share.times(term.clone()));
    }
    sum
}
