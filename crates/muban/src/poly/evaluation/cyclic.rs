//! Polynomials modulo x^len - 1, where len is a power of two, under any modulus.
//!
//! Algorithms that use a factor twice hold it *encoded*: as its values at the roots of unity if the
//! modulus has them, and otherwise as its coefficients. So one text serves both kinds of modulus.

use crate::math::Modular;
use crate::poly::Transform;
use crate::poly::series::spectrum::Spectrum;

/// The operations on encoded polynomials. Each takes len from its slice.
pub(super) struct Cyclic<T>(Option<Transform<T>>);

impl<T: Modular> Cyclic<T> {
    /// For every len up to `longest`.
    pub(super) fn new(longest: usize) -> Self {
        Self(Transform::new(longest))
    }

    pub(super) fn encode(&self, mut coefficients: Vec<T>, len: usize) -> Vec<T> {
        coefficients.resize(len, T::raw(0));
        if let Some(transform) = &self.0 {
            transform.forward(&mut coefficients);
        }
        coefficients
    }

    pub(super) fn decode(&self, mut f: Vec<T>) -> Vec<T> {
        if let Some(transform) = &self.0 {
            transform.inverse(&mut f);
        }
        f
    }

    pub(super) fn times(&self, mut f: Vec<T>, g: &[T]) -> Vec<T> {
        let Some(transform) = &self.0 else {
            return Spectrum::new(&f, f.len()).times(&Spectrum::new(g, g.len()));
        };
        transform.multiply(&mut f, g);
        f
    }

    /// The same polynomial, with twice the len.
    pub(super) fn doubled(&self, mut f: Vec<T>) -> Vec<T> {
        match &self.0 {
            Some(transform) => transform.double(&mut f),
            None => f.resize(2 * f.len(), T::raw(0)),
        }
        f
    }

    /// As `doubled`, for a polynomial whose leading term x^len has wrapped round to 1.
    pub(super) fn doubled_monic(&self, f: Vec<T>) -> Vec<T> {
        let (len, one, two) = (f.len(), T::new(1), T::new(2));
        let mut f = self.doubled(f);
        if self.0.is_some() {
            // x^len is -1 at the new points.
            f[len..].iter_mut().for_each(|value| *value -= two);
        } else {
            f[0] -= one;
            f[len] = one;
        }
        f
    }

    /// f(-x).
    pub(super) fn mirrored(&self, f: &[T]) -> Vec<T> {
        let mut f = f.to_vec();
        match self.0 {
            Some(_) => f.chunks_exact_mut(2).for_each(|pair| pair.swap(0, 1)),
            None => f.chunks_exact_mut(2).for_each(|pair| pair[1] = -pair[1]),
        }
        f
    }

    /// f(x²), with twice the len.
    pub(super) fn stretched(&self, f: &[T]) -> Vec<T> {
        f.iter().flat_map(|&x| [x, if self.0.is_some() { x } else { T::raw(0) }]).collect()
    }

    /// The g with g(x²) = f(x) · f(-x), with half the len.
    pub(super) fn norm(&self, f: &[T]) -> Vec<T> {
        match self.0 {
            Some(_) => self.times(every_other(f, 0), &every_other(f, 1)),
            None => every_other(&self.times(self.mirrored(f), f), 0),
        }
    }

    /// The polynomial of coefficients `first`, `first + 2`, …, with half the len.
    pub(super) fn bisected(&self, f: &[T], first: usize) -> Vec<T> {
        let Some(transform) = &self.0 else { return every_other(f, first) };
        // The parts are (f(x) + f(-x)) / 2 and (f(x) - f(-x)) / 2x.
        let (pairs, half) = (f.chunks_exact(2), T::new(T::modulus() / 2 + 1));
        if first == 0 {
            return pairs.map(|pair| (pair[0] + pair[1]) * half).collect();
        }
        // Between two powers of two, the points in reverse are the inverses.
        let inverse = |i: usize| if i == 0 { 0 } else { i ^ ((1 << i.ilog2()) - 1) };
        let odd = |(k, pair): (usize, &[T])| (pair[0] - pair[1]) * transform.point(inverse(2 * k));
        pairs.enumerate().map(|entry| odd(entry) * half).collect()
    }
}

pub(super) fn every_other<T: Copy>(values: &[T], first: usize) -> Vec<T> {
    values.chunks_exact(2).map(|pair| pair[first]).collect()
}
