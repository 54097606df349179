//! Lazy segment tree
//!
//! Updates a whole range of a sequence, or combines one into a sum, a minimum or the like, in
//! logarithmic time. It also finds how far a range can grow while a condition holds.
//!
//! # Idea
//!
//! The elements are the leaves of a perfect binary tree, and each node holds the combination of
//! the leaves below it. A range is its first leaf, its last leaf, and the siblings that hang
//! between the two paths up from them: at most two nodes a level. An update changes those nodes
//! and leaves a note on each, pending for everything below.
//!
//! Updates need not commute, so a higher note must always be the later one. An update therefore
//! walks down both paths first, gathers their notes and hands them to the siblings, and then
//! recomputes the paths upwards. A query changes nothing: it climbs the two paths, and applies
//! each note that it meets to what it has combined so far.
//!
//! # Cost
//!
//! O(n) to build, and O(log n) an operation. With n rounded up to a power of two, it holds 2n
//! values and n notes.

use crate::algebra::{Action, DynAction, DynMonoid, FnAction, FnMonoid, Monoid};
use crate::range;
use std::fmt;
use std::ops::{Range, RangeBounds};

/// A sequence whose ranges are combined by the monoid `M` and updated by the action `A`.
///
/// [`Sum`](super::Sum), [`Min`](super::Min) and [`Max`](super::Max) each work with
/// [`Add`](super::Add), [`Assign`](super::Assign) and [`Affine`](super::Affine). For additions and
/// sums alone, [`RangeSums`](super::RangeSums) is faster.
///
/// # Panics
///
/// If an index or a range leaves the sequence, or a range is reversed. With the ready-made types,
/// also on overflow: the integer type must hold the value of every range, and every run of updates
/// composed into one.
///
/// # Examples
///
/// ```
/// use muban::algebra::{Add, Min};
/// use muban::structure::LazyTree;
///
/// let mut tree = LazyTree::<Min<i64>, _>::new([5, 3, 8, 6, 1]);
/// tree.apply(1..3, Add(4)); // 5 7 12 6 1
/// assert_eq!((tree.fold(1..4), tree.get(2)), (6, 12));
/// assert_eq!(tree.max_right(1, |&least| least >= 7), 3);
/// ```
#[derive(Clone)]
pub struct LazyTree<M: DynMonoid, A> {
    context: M::Context,
    len: usize,
    height: u32,
    /// Node 1 is the root, and node i has the children 2i and 2i + 1. The leaves past `len` hold
    /// the identity; no range covers them, so no note is ever left above one.
    values: Vec<M::Value>,
    /// For each inner node, what its value has received and its children have not.
    pending: Vec<A>,
    /// `get`, for `Debug`, which must do without its bounds.
    getter: fn(&Self, usize) -> M::Value,
}

impl<M: Monoid, A: Action<M>> LazyTree<M, A> {
    /// A tree of `elements`, in O(n).
    #[track_caller]
    pub fn new(elements: impl IntoIterator<Item = M::Value>) -> Self {
        Self::build(elements, ())
    }

    /// As [`new`](Self::new), from borrowed elements.
    #[track_caller]
    pub fn from_slice(elements: &[M::Value]) -> Self {
        Self::new(elements.iter().cloned())
    }
}

impl<T: Clone, F, A: Clone, G, H> LazyTree<FnAction<T, F, A, G, H>, A>
where
    F: Fn(T, T) -> T,
    G: Fn(A, A) -> A,
    H: Fn(A, T, usize) -> T,
{
    /// A tree of `elements` whose operations are closures, under the laws of [`Monoid`] and
    /// [`Action`], in O(n). They are `combine(left, right)`, `then(earlier, later)` and
    /// `apply(update, value, len)`.
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::structure::LazyTree;
    ///
    /// // Multiply a range and sum a range, modulo a number from the input.
    /// let m = 10;
    /// let (add, times) = (|a, b| (a + b) % m, |f, g| f * g % m);
    /// let mut tree = LazyTree::with_closures([1, 2, 3], 0, 1, add, times, |f, sum, _| f * sum % m);
    /// tree.apply(1.., 7);
    /// assert_eq!(tree.fold(..), 6);
    /// ```
    pub fn with_closures(
        elements: impl IntoIterator<Item = T>,
        identity: T,
        no_update: A,
        combine: F,
        then: G,
        apply: H,
    ) -> Self {
        let monoid = FnMonoid { identity, combine };
        Self::build(elements, FnAction { monoid, no_update, then, apply })
    }
}

impl<M: DynAction<A>, A: Clone> LazyTree<M, A> {
    #[track_caller]
    fn build(elements: impl IntoIterator<Item = M::Value>, context: M::Context) -> Self {
        let (cx, mut leaves) = (&context, Vec::new());
        elements.into_iter().for_each(|element| leaves.push(element));
        let (len, width) = (leaves.len(), leaves.len().next_power_of_two());
        let mut values = vec![M::identity_in(cx); 2 * width];
        values[width..][..len].swap_with_slice(&mut leaves);
        for node in (1..width).rev() {
            values[node] = M::combine_in(cx, &values[2 * node], &values[2 * node + 1]);
        }
        let pending = vec![M::no_update_in(cx); width];
        Self { context, len, height: width.ilog2(), values, pending, getter: Self::get }
    }

    /// The number of elements, in O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements, in O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The element at `index`, in O(log n).
    #[track_caller]
    pub fn get(&self, index: usize) -> M::Value {
        let leaf = self.leaf(index);
        self.lift(self.values[leaf].clone(), 1, leaf / 2)
    }

    /// Replaces the element at `index`, in O(log n).
    #[track_caller]
    pub fn set(&mut self, index: usize, element: M::Value) {
        let leaf = self.leaf(index);
        self.descend(leaf, 0..self.height, M::no_update_in(&self.context), None);
        self.values[leaf] = element;
        self.recompute(leaf, self.height);
    }

    /// The elements of `range`, combined from left to right, in O(log n). An empty range gives
    /// the identity.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> M::Value {
        let (cx, range) = (&self.context, range::within(range, self.len));
        match range.len() {
            0 => return M::identity_in(cx),
            1 => return self.get(range.start),
            len if len == self.len => return self.values[1].clone(),
            _ => {}
        }
        let (mut first, mut last) = (self.leaf(range.start), self.leaf(range.end - 1));
        #[cfg(not(feature = "lean"))]
        self.fetch_paths(first, last);
        let (mut left, mut right) = (self.values[first].clone(), self.values[last].clone());
        let (mut left_len, mut right_len, mut width) = (1, 1, 1);
        let nothing = M::identity_in(cx);
        while first / 2 != last / 2 {
            // Which way a path turns is unpredictable, so it picks an operand and not a branch.
            left = M::combine_in(cx, &left, [&self.values[first ^ 1], &nothing][first % 2]);
            right = M::combine_in(cx, [&nothing, &self.values[last ^ 1]][last % 2], &right);
            left_len += width * (1 - first % 2);
            right_len += width * (last % 2);
            (first, last, width) = (first / 2, last / 2, width * 2);
            left = M::apply_in(cx, &self.pending[first], &left, left_len);
            right = M::apply_in(cx, &self.pending[last], &right, right_len);
        }
        self.lift(M::combine_in(cx, &left, &right), range.len(), first / 2)
    }

    /// Updates every element of `range`, in O(log n).
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, action: A) {
        let range = range::within(range, self.len);
        if range.is_empty() {
            return;
        }
        let (first, last) = (self.leaf(range.start), self.leaf(range.end - 1));
        #[cfg(not(feature = "lean"))]
        self.fetch_paths(first, last);
        // The two paths are one from this level up.
        let fork = usize::BITS - (first ^ last).leading_zeros();
        let (nothing, apart) = (M::no_update_in(&self.context), fork.saturating_sub(1));
        let mut above = self.descend(first, fork..self.height, nothing.clone(), None);
        if first != last {
            let note = std::mem::replace(&mut self.pending[first >> fork], nothing.clone());
            above = M::then_in(&self.context, &note, &above);
            let gathered = self.descend(last, 0..apart, above.clone(), Some([&action, &nothing]));
            self.update_leaf(last, gathered, &action);
            self.recompute(last, apart);
        }
        let gathered = self.descend(first, 0..apart, above, Some([&nothing, &action]));
        self.update_leaf(first, gathered, &action);
        self.recompute(first, self.height);
    }

    /// The greatest `end` for which `holds(&fold(start..end))`, in O(log n). The condition must
    /// hold for the empty range and, once false, stay false as the range grows.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(&M::Value) -> bool) -> usize {
        self.search::<true>(range::within(start.., self.len), holds)
    }

    /// The least `start` for which `holds(&fold(start..end))`, in O(log n). The condition must
    /// hold for the empty range and, once false, stay false as the range grows.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(&M::Value) -> bool) -> usize {
        self.search::<false>(range::within(..end, self.len), holds)
    }

    /// Takes whole nodes of `range` from one of its ends, and opens those that fail or stick out.
    #[track_caller]
    fn search<const RIGHTWARDS: bool>(
        &self,
        range: Range<usize>,
        mut holds: impl FnMut(&M::Value) -> bool,
    ) -> usize {
        let (cx, mut taken) = (&self.context, M::identity_in(&self.context));
        assert!(holds(&taken), "the condition must hold for an empty range");
        // A node, its level, and the notes above it.
        let mut stack = Vec::with_capacity(self.height as usize + 1);
        stack.push((1, self.height, M::no_update_in(cx)));
        while let Some((node, level, above)) = stack.pop() {
            let start = (node << level) - self.pending.len();
            let end = start + (1 << level);
            if end <= range.start || range.end <= start {
                continue;
            }
            if range.start <= start && end <= range.end {
                let value = M::apply_in(cx, &above, &self.values[node], end - start);
                let (left, right) = if RIGHTWARDS { (&taken, &value) } else { (&value, &taken) };
                let longer = M::combine_in(cx, left, right);
                if holds(&longer) {
                    taken = longer;
                    continue;
                } else if level == 0 {
                    return if RIGHTWARDS { start } else { end };
                }
            }
            let (far, above) =
                (2 * node + usize::from(RIGHTWARDS), M::then_in(cx, &self.pending[node], &above));
            stack.push((far, level - 1, above.clone()));
            stack.push((far ^ 1, level - 1, above));
        }
        if RIGHTWARDS { range.end } else { range.start }
    }

    #[inline]
    #[track_caller]
    fn leaf(&self, index: usize) -> usize {
        self.pending.len() + range::index(index, self.len)
    }

    /// Asks for the lower nodes above two leaves. The top levels stay in the cache anyway.
    #[cfg(not(feature = "lean"))]
    #[inline]
    fn fetch_paths(&self, first: usize, last: usize) {
        for level in 0..self.height.saturating_sub(12) {
            for node in [first >> level, last >> level] {
                crate::simd::prefetch(&self.values, node);
                crate::simd::prefetch(&self.pending, node / 2);
            }
        }
    }

    /// `value`, of `len` elements, after the notes of `node` and its ancestors.
    #[inline]
    #[track_caller]
    fn lift(&self, mut value: M::Value, len: usize, mut node: usize) -> M::Value {
        while node > 0 {
            value = M::apply_in(&self.context, &self.pending[node], &value, len);
            node >>= 1;
        }
        value
    }

    /// Walks down through `levels` towards `leaf`, taking the notes on the way into `gathered`.
    /// Each sibling receives them, and then `extra[0]` if it is on the left, or else `extra[1]`.
    #[inline(always)]
    #[track_caller]
    fn descend(
        &mut self,
        leaf: usize,
        levels: Range<u32>,
        mut gathered: A,
        extra: Option<[&A; 2]>,
    ) -> A {
        let (cx, values, pending) = (&self.context, &mut self.values[..], &mut self.pending[..]);
        for level in levels.rev() {
            let sibling = (leaf >> level) ^ 1;
            let note = std::mem::replace(&mut pending[sibling / 2], M::no_update_in(cx));
            gathered = M::then_in(cx, &note, &gathered);
            let action = match extra {
                Some(extra) => M::then_in(cx, &gathered, extra[sibling % 2]),
                None => gathered.clone(),
            };
            values[sibling] = M::apply_in(cx, &action, &values[sibling], 1 << level);
            if let Some(note) = pending.get_mut(sibling) {
                *note = M::then_in(cx, note, &action);
            }
        }
        gathered
    }

    #[inline(always)]
    #[track_caller]
    fn update_leaf(&mut self, leaf: usize, earlier: A, later: &A) {
        let cx = &self.context;
        self.values[leaf] =
            M::apply_in(cx, &M::then_in(cx, &earlier, later), &self.values[leaf], 1);
    }

    /// Recomputes the nearest `count` ancestors of `node`, which have no notes.
    #[inline]
    #[track_caller]
    fn recompute(&mut self, mut node: usize, count: u32) {
        let (cx, values) = (&self.context, &mut self.values[..]);
        for _ in 0..count {
            values[node / 2] = M::combine_in(cx, &values[node & !1], &values[node | 1]);
            node >>= 1;
        }
    }
}

impl<M: DynMonoid, A> fmt::Debug for LazyTree<M, A>
where
    M::Value: fmt::Debug,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("LazyTree ")?;
        (0..self.len).map(|index| (self.getter)(self, index)).collect::<Vec<_>>().fmt(f)
    }
}
