//! Multipoint evaluation
//!
//! The values of one polynomial at many arbitrary points.
//!
//! # Idea
//!
//! Multiply the factors x - p up a binary tree. Written in falling powers of x, f / (x - p) has
//! f(p) as its coefficient of 1 / x. So divide f once by the product at the root, and walk down: a
//! node's fraction times one child's product is the other child's fraction. A node of s points
//! needs only the s terms after the whole part. This is Bernstein's scaled remainder tree, which is
//! also what the transposition principle gives.
//!
//! # Cost
//!
//! O((n + m) log² k + n log n) time for n coefficients and m points, where k is the lesser of the
//! two, and O(n + m + k log k) memory.

use super::cyclic::Cyclic;
use crate::math::Modular;
use crate::poly::{Poly, convolution};

/// So many points share a leaf, where quadratic loops beat transforms.
pub(super) const LEAF: usize = 16;

impl<T: Modular> Poly<T> {
    /// The value at each of the `points`, which may repeat, under any modulus, in
    /// O((n + m) log²(n + m)).
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::math::Mod998244353 as Mint;
    /// use muban::poly::Poly;
    ///
    /// let f = Poly::<Mint>::new([1, 0, 2]); // 1 + 2x²
    /// assert_eq!(f.evaluate_each(&[3, -1, 10].map(Mint::new)), [19, 3, 201].map(Mint::new));
    /// ```
    #[track_caller]
    pub fn evaluate_each(&self, points: &[T]) -> Vec<T> {
        if self.len().min(points.len()) <= 2 * LEAF {
            return horner(self, points);
        }
        // A tree with more points than there are coefficients would only be deeper.
        let groups = points.chunks(self.len().next_power_of_two());
        groups.flat_map(|points| ProductTree::new(points).evaluate(self)).collect()
    }
}

/// The products of x - p over ranges of points.
pub(super) struct ProductTree<T> {
    pub(super) ring: Cyclic<T>,
    /// With zeros after them, up to a power of two.
    pub(super) points: Vec<T>,
    /// How many were given.
    count: usize,
    /// Node v has the children 2v and 2v + 1. A product of degree s is encoded with len 2s.
    pub(super) nodes: Vec<Vec<T>>,
    /// The coefficients at node 1, the root.
    pub(super) root: Vec<T>,
}

impl<T: Modular> ProductTree<T> {
    pub(super) fn new(points: &[T]) -> Self {
        let (count, size) = (points.len(), points.len().next_power_of_two().max(2 * LEAF));
        let (ring, mut points) = (Cyclic::new(size), points.to_vec());
        points.resize(size, T::raw(0));
        let mut nodes = vec![Vec::new(); size / LEAF];
        nodes.extend(points.chunks(LEAF).map(|leaf| ring.encode(with_roots(leaf), 2 * LEAF)));
        for v in (2..size / LEAF).rev() {
            nodes[v] = ring.doubled_monic(ring.times(nodes[2 * v].clone(), &nodes[2 * v + 1]));
        }
        let mut root = ring.decode(ring.times(nodes[2].clone(), &nodes[3]));
        // The leading 1 has wrapped round.
        root[0] -= T::new(1);
        root.push(T::new(1));
        Self { ring, points, count, nodes, root }
    }

    pub(super) fn evaluate(&self, f: &[T]) -> Vec<T> {
        let (ring, size) = (&self.ring, self.points.len());
        let divisor: Poly<T> = self.root.iter().rev().copied().collect();
        let dividend: Vec<T> = f.iter().rev().copied().collect();
        let mut fraction = divisor.divide_series(&dividend, f.len()).unwrap().into_vec();
        fraction.reverse();
        // The nodes of a level lie side by side, each as the coefficients of x^-s up to 1 / x.
        fraction.resize(size, T::raw(0));
        let mut len = size;
        while len > LEAF {
            for (block, v) in fraction.chunks_mut(len).zip(size / len..) {
                let parent = ring.encode(block.to_vec(), len);
                for (child, sibling) in block.chunks_mut(len / 2).zip([2 * v + 1, 2 * v]) {
                    let product = ring.decode(ring.times(parent.clone(), &self.nodes[sibling]));
                    child.copy_from_slice(&product[len / 2..]);
                }
            }
            len /= 2;
        }
        let leaves = fraction.chunks(LEAF).zip(self.points.chunks(LEAF));
        let values = leaves.flat_map(|(fraction, points)| {
            let remainder = &convolution(fraction, &with_roots(points))[LEAF..];
            horner(remainder, points)
        });
        values.take(self.count).collect()
    }
}

/// The product of x - root.
fn with_roots<T: Modular>(roots: &[T]) -> Vec<T> {
    let mut product = vec![T::new(1)];
    roots.iter().for_each(|&root| add_root(&mut product, root));
    product
}

/// Multiplies by x - root.
pub(super) fn add_root<T: Modular>(f: &mut Vec<T>, root: T) {
    let mut lower = T::raw(0);
    for coefficient in f.iter_mut() {
        (*coefficient, lower) = (lower - root * *coefficient, *coefficient);
    }
    f.push(lower);
}

/// Horner's rule at all points in step, so that no product waits for the one before.
fn horner<T: Modular>(f: &[T], points: &[T]) -> Vec<T> {
    let mut values = vec![T::raw(0); points.len()];
    for &coefficient in f.iter().rev() {
        values.iter_mut().zip(points).for_each(|(value, &x)| *value = *value * x + coefficient);
    }
    values
}
