//! Union-find
//!
//! Keeps elements in disjoint sets that only ever merge. Use it to ask whether two vertices are
//! connected while edges arrive, or to count groups and their sizes.
//!
//! # Idea
//!
//! Each set is a tree, named by its root. A union hangs the smaller tree under the root of the
//! larger, so an element sinks a level only when its set doubles, and no tree is deeper than log n.
//! On its way to the root, a find hangs every other element under its grandparent, which halves
//! the path for the next one.
//!
//! # Cost
//!
//! O(α(n)) amortised for each operation, where α is at most 4 in practice. 4 bytes an element.

use std::convert::TryFrom;
use std::fmt;

/// Disjoint sets of the elements `0..n`. Every method panics on an element outside that range.
///
/// # Examples
///
/// ```
/// use muban::structure::UnionFind;
///
/// let mut friends = UnionFind::new(4);
/// assert!(friends.union(0, 3));
/// assert!(!friends.union(3, 0));
/// assert!(friends.same(0, 3));
/// assert_eq!((friends.size(3), friends.set_count()), (2, 3));
/// assert_eq!(friends.groups(), [vec![0, 3], vec![1], vec![2]]);
/// ```
#[derive(Clone)]
pub struct UnionFind {
    /// The parent of each element, or at a root minus the size of its set.
    links: Vec<i32>,
    set_count: usize,
}

impl UnionFind {
    /// `count` sets of one element each, in O(n).
    ///
    /// # Panics
    ///
    /// If `count` is 2^31 or more.
    #[track_caller]
    pub fn new(count: usize) -> Self {
        assert!(count < 1 << 31, "{} elements are too many", count);
        Self { links: vec![-1; count], set_count: count }
    }

    /// The element that names the set of `element` until the next union, in amortised O(α(n)).
    #[inline]
    #[track_caller]
    pub fn find(&mut self, mut element: usize) -> usize {
        let links = &mut self.links[..];
        let count = links.len();
        assert!(element < count, "element {} is outside 0..{}", element, count);
        while let Ok(parent) = usize::try_from(links[element]) {
            let Ok(grandparent) = usize::try_from(links[parent]) else { return parent };
            links[element] = grandparent as i32;
            element = grandparent;
        }
        element
    }

    /// Merges the sets of `a` and `b`, and says whether they were two, in amortised O(α(n)).
    #[inline(always)]
    #[track_caller]
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        if a == b {
            return false;
        }
        let (larger, smaller) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        self.set_count -= 1;
        true
    }

    /// Whether `a` and `b` are in one set, in amortised O(α(n)).
    #[inline]
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    /// The same as [`same`](Self::same).
    #[inline]
    #[track_caller]
    pub fn is_same(&mut self, a: usize, b: usize) -> bool {
        self.same(a, b)
    }

    /// The number of elements in the set of `element`, in amortised O(α(n)).
    #[track_caller]
    pub fn size(&mut self, element: usize) -> usize {
        let root = self.find(element);
        -self.links[root] as usize
    }

    /// The number of sets, in O(1).
    pub fn set_count(&self) -> usize {
        self.set_count
    }

    /// The sets, each ascending, in the order of their least elements, in O(n).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = Vec::with_capacity(self.set_count);
        let mut group_of_root = vec![None; self.links.len()];
        for element in 0..self.links.len() {
            let root = self.find(element);
            let group = *group_of_root[root].get_or_insert_with(|| {
                groups.push(Vec::with_capacity(self.size(root)));
                groups.len() as u32 - 1
            });
            groups[group as usize].push(element);
        }
        groups
    }

    /// Hints that `element` will be looked up soon.
    #[inline]
    pub(crate) fn prefetch(&self, element: usize) {
        crate::simd::prefetch(&self.links, element);
    }
}

/// The root of each element's set.
impl fmt::Debug for UnionFind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("UnionFind ")?;
        let mut sets = self.clone();
        (0..self.links.len()).map(|element| sets.find(element)).collect::<Vec<_>>().fmt(f)
    }
}
