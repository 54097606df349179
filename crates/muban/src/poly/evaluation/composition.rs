//! Composition of power series
//!
//! The first n coefficients of f(g(x)), by the method of Kinoshita and Li.
//!
//! # Idea
//!
//! In falling powers of y, 1 / (y - g) is the sum of g^k / y^(k + 1), so f(g) is the coefficient of
//! 1 / y in f(y) / Q, where Q = y - g(x). As in the Bostan-Mori algorithm, 1 / Q(x, y) is
//! Q(-x, y) / V(x², y). V has twice the degree in y but needs half as many powers of x, so every
//! round has about n terms. Once x is gone the quotient is f(y) / y^n. Go back through the rounds,
//! multiplying by each Q(-x, y) and keeping only the powers of y that can still reach 1 / y.
//!
//! # Cost
//!
//! O(n log² n) time and O(n log n) memory.

use super::cyclic::Cyclic;
use crate::math::Modular;
use crate::poly::Poly;

impl<T: Modular> Poly<T> {
    /// The first `len` coefficients of f(`inner`(x)), under any modulus, in O(len log² len). If
    /// `inner` has a constant term, all of f counts, which adds one
    /// [`taylor_shift`](Self::taylor_shift).
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::math::Mod998244353 as Mint;
    /// use muban::poly::Poly;
    ///
    /// // Any number of steps, each of length 1 or 2.
    /// let sequences = Poly::<Mint>::new([1; 6]);
    /// let step = Poly::<Mint>::new([0, 1, 1]);
    /// assert_eq!(sequences.compose(&step, 6), Poly::new([1, 1, 2, 3, 5, 8]));
    /// ```
    #[track_caller]
    pub fn compose(&self, inner: &Self, len: usize) -> Self {
        Self::from(substitute(&self.taylor_shift(inner.coefficient(0)), inner, len))
    }
}

/// The composition, as if `inner` had no constant term.
pub(super) fn substitute<T: Modular>(outer: &Poly<T>, inner: &[T], len: usize) -> Vec<T> {
    let n = len.next_power_of_two();
    let ring = Cyclic::new(4 * n);
    let mirrors: Vec<Vec<T>> = denominators(&ring, inner, n).map(|q| ring.mirrored(&q)).collect();
    let mut rows: Vec<T> = (0..n).flat_map(|k| [outer.coefficient(k), T::raw(0)]).collect();
    let mut width = 2;
    for mirror in mirrors.into_iter().rev() {
        let stretched = ring.stretched(&ring.encode(rows, 2 * n));
        rows = ring.decode(ring.times(stretched, &mirror)).split_off(2 * n);
        width *= 2;
        clip(&mut rows, width);
    }
    rows.truncate(len);
    rows
}

/// The Q of each of the log n rounds, encoded with len 4n, as if `inner` had no constant term.
///
/// A polynomial in x and y is stored as one row for each power of y. The upper half of a row is
/// zero, as room for a product, and a round halves the width, which starts at 2n.
pub(super) fn denominators<'a, T: Modular>(
    ring: &'a Cyclic<T>,
    inner: &[T],
    n: usize,
) -> impl Iterator<Item = Vec<T>> + 'a {
    let mut rows: Vec<T> = inner.iter().take(n).map(|&coefficient| -coefficient).collect();
    (0..n.ilog2()).map(move |round| {
        rows.resize(2 * n, T::raw(0));
        // Q(0, y) is a plain power of y, which the last product has wrapped round to the front.
        rows[0] = T::raw(0);
        rows.push(T::new(1));
        let q = ring.encode(std::mem::take(&mut rows), 4 * n);
        rows = ring.decode(ring.norm(&q));
        clip(&mut rows, n >> round);
        q
    })
}

/// Clears the upper half of each row.
pub(super) fn clip<T: Modular>(rows: &mut [T], width: usize) {
    rows.chunks_mut(width).for_each(|row| row[width / 2..].fill(T::raw(0)));
}
