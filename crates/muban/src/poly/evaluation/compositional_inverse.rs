//! The compositional inverse
//!
//! The series g with f(g(x)) = x, as when a kind of tree is defined in terms of itself.
//!
//! # Idea
//!
//! By Lagrange inversion, m / k times the coefficient of x^m in f^k is that of x^(m - k) in
//! (x / g)^m. Kinoshita and Li find the former for every k at once: they make up the coefficient of
//! x^m in 1 / (y - f(x)), which the Bostan-Mori algorithm reaches with about m terms in each round.
//! An m-th root then gives g. Where the modulus forbids these divisions, Newton's iteration
//! doubles the known part of g with each composition.
//!
//! # Cost
//!
//! O(n log² n) time and O(n) memory. Newton's iteration takes about twice as long, and O(n log n)
//! memory.

use super::composition::{clip, denominators, substitute};
use super::cyclic::{Cyclic, every_other};
use crate::math::{Binomials, Modular};
use crate::poly::{Poly, convolution};

impl<T: Modular> Poly<T> {
    /// The first `len` coefficients of the series g with f(g(x)) = g(f(x)) = x, under any modulus,
    /// in O(len log² len). `None` unless f has no constant term and its coefficient of x has an
    /// inverse.
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::math::Mod998244353 as Mint;
    /// use muban::poly::Poly;
    ///
    /// // Binary trees by their leaves: g = x + g², so g is the inverse of x - x².
    /// let f = Poly::<Mint>::new([0, 1, -1]);
    /// assert_eq!(f.compositional_inverse(6).unwrap(), Poly::new([0, 1, 1, 2, 5, 14]));
    /// ```
    #[track_caller]
    pub fn compositional_inverse(&self, len: usize) -> Option<Self> {
        let slope = self.coefficient(1).inverse().filter(|_| self.coefficient(0).value() == 0)?;
        let m = len.saturating_sub(1);
        let Some(table) = Binomials::<T>::try_new(m).filter(|_| m > 1) else {
            return Some(by_newton(self, slope, len));
        };
        let inverse = |k: usize| table.factorial(k - 1) * table.inverse_factorial(k);
        let terms = in_each_power(self, m);
        // (x / g)^m, scaled to start with 1.
        let scale = T::new(m) / terms[m];
        let power: Self = (1..=m).rev().map(|k| terms[k] * inverse(k) * scale).collect();
        let log: Self = power.log(m).iter().map(|&term| -term * inverse(m)).collect();
        Some(std::iter::once(T::raw(0)).chain(log.exp(m).iter().map(|&x| x * slope)).collect())
    }
}

/// The coefficient of x^m in f^k, for each k from 0 to at least m.
fn in_each_power<T: Modular>(f: &[T], m: usize) -> Vec<T> {
    let n = (m + 1).next_power_of_two();
    let ring = Cyclic::new(4 * n);
    // This numerator moves the wanted power to n - 1, which is odd in every round.
    let mut rows = vec![T::raw(0); 2 * n];
    rows[n - 1 - m] = T::new(1);
    for (round, q) in denominators(&ring, f, n).enumerate() {
        let product = ring.times(ring.encode(rows, 4 * n), &ring.mirrored(&q));
        rows = ring.decode(ring.bisected(&product, 1));
        clip(&mut rows, n >> round);
    }
    rows.reverse();
    every_other(&rows, 1)
}

/// `slope` is the inverse's coefficient of x.
fn by_newton<T: Modular>(f: &Poly<T>, slope: T, len: usize) -> Poly<T> {
    let mut g = vec![T::raw(0), slope];
    while g.len() < len {
        let known = g.len();
        // If f(g) = x + e, the step is e / f'(g) = e · g' / (1 + e').
        let error = &substitute(f, &g, 2 * known)[known..];
        let mut factor = Poly::from(g.clone()).derivative().into_vec();
        factor.push(-slope * error[0] * T::new(known));
        g.extend(convolution(error, &factor)[..known].iter().map(|&term| -term));
    }
    g.truncate(len);
    Poly::from(g)
}
