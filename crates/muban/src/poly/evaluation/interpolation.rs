//! Polynomial interpolation
//!
//! The coefficients of the one polynomial of degree below n through n points.
//!
//! # Idea
//!
//! Let M be the product of all x - p. By Lagrange's formula, the answer is M times the sum of
//! y / M'(p) / (x - p). One multipoint evaluation gives every M'(p). Then add the fractions up the
//! same tree, whose products are their denominators; the numerator at the root is the answer.
//!
//! # Cost
//!
//! O(n log² n) time and O(n log n) memory.

use super::inverse_each::inverse_each;
use super::multipoint::{LEAF, ProductTree, add_root};
use crate::math::Modular;
use crate::poly::Poly;

impl<T: Modular> Poly<T> {
    /// The n coefficients of the polynomial with f(x) = y for each of n pairs `(x, y)`, in
    /// O(n log² n). `None` if two x are equal or, under a composite modulus, if their difference
    /// has no inverse.
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::math::Mod998244353 as Mint;
    /// use muban::poly::Poly;
    ///
    /// let points = [(3, 19), (-1, 3), (10, 201)].map(|(x, y)| (Mint::new(x), Mint::new(y)));
    /// assert_eq!(Poly::interpolate(points).unwrap(), Poly::new([1, 0, 2]));
    /// assert!(Poly::interpolate([points[0], points[0]]).is_none());
    /// ```
    #[track_caller]
    pub fn interpolate(points: impl IntoIterator<Item = (T, T)>) -> Option<Self> {
        let (xs, ys): (Vec<T>, Vec<T>) = points.into_iter().unzip();
        let tree = ProductTree::new(&xs);
        // Each padding point has multiplied the products by x.
        let padding = tree.points.len() - xs.len();
        let slopes = tree.evaluate(&Self::from(tree.root[padding..].to_vec()).derivative());
        let mut weights = inverse_each(&slopes)?;
        weights.iter_mut().zip(ys).for_each(|(weight, y)| *weight *= y);
        weights.resize(tree.points.len(), T::raw(0));
        Some(Self::from(numerator(&tree, &weights).split_off(padding)))
    }
}

/// The sum of weight / (x - point), times the product at the root.
fn numerator<T: Modular>(tree: &ProductTree<T>, weights: &[T]) -> Vec<T> {
    let ring = &tree.ring;
    let leaves = tree.points.chunks(LEAF).zip(weights.chunks(LEAF));
    let mut sums = vec![Vec::new(); weights.len() / LEAF];
    sums.extend(leaves.map(|(points, weights)| ring.encode(leaf_numerator(points, weights), LEAF)));
    for v in (1..weights.len() / LEAF).rev() {
        let [mut left, right] = [2 * v, 2 * v + 1].map(|child| {
            ring.times(ring.doubled(std::mem::take(&mut sums[child])), &tree.nodes[child ^ 1])
        });
        left.iter_mut().zip(right).for_each(|(sum, term)| *sum += term);
        sums[v] = left;
    }
    ring.decode(sums.swap_remove(1))
}

fn leaf_numerator<T: Modular>(points: &[T], weights: &[T]) -> Vec<T> {
    let (mut numerator, mut denominator) = (Vec::new(), vec![T::new(1)]);
    for (&point, &weight) in points.iter().zip(weights) {
        add_root(&mut numerator, point);
        numerator.iter_mut().zip(&denominator).for_each(|(sum, &term)| *sum += weight * term);
        add_root(&mut denominator, point);
    }
    numerator
}
