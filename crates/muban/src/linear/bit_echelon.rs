//! Elimination modulo 2
//!
//! The rank, the determinant, the inverse and the solutions of a [`BitMatrix`].
//!
//! # Idea
//!
//! Take 64 columns, one word of each row, at a time. Collect rows whose words are independent, and
//! reduce them until each has a pivot that the others lack. Then the word of any other row says
//! which of them to add to clear it, and that is one step of a product.
//!
//! # Cost
//!
//! O(nm · min(n, m) / 64 + nm) time for n rows and m columns, and the memory of a copy.

use super::BitMatrix;
use super::bit_matrix::{add_words, ones};
use super::four_russians::add_picked_rows;
use super::row_operations::{swap_rows, two_rows};
use crate::util::BitSet;

/// All solutions of a system modulo 2: one of them, xor any subset of the basis.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BitSolutions {
    /// The solution in which every free unknown is 0.
    pub particular: BitSet,
    /// Independent solutions of Ax = 0, one for each free unknown.
    pub basis: Vec<BitSet>,
}

impl BitMatrix {
    /// The greatest number of independent rows, in O(nm · min(n, m) / 64 + nm).
    pub fn rank(&self) -> usize {
        // Few long rows waste less of their words than many short ones.
        let mut form = if self.height > self.width { self.transpose() } else { self.clone() };
        form.eliminate(form.stride(), false).len()
    }

    /// Whether the determinant is 1, which is whether there is an inverse, in O(n³ / 64).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    #[track_caller]
    pub fn determinant(&self) -> bool {
        assert!(self.height == self.width, "only a square matrix has a determinant");
        self.rank() == self.height
    }

    /// The inverse, if there is one, in O(n³ / 64).
    ///
    /// # Panics
    ///
    /// If the matrix is not square.
    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        let (n, stride) = (self.height, self.stride());
        assert!(n == self.width, "only a square matrix has an inverse");
        let mut inverse = Self::identity(n);
        let mut form = self.followed_by(&inverse);
        let pivots = form.eliminate(stride, true);
        for (row, pivot) in pivots.iter().enumerate() {
            inverse.words[pivot * stride..][..stride]
                .copy_from_slice(&form.row_words(row)[stride..]);
        }
        (pivots.len() == n).then_some(inverse)
    }

    /// All x with `self` · x = `right`, or `None` if there are none, in
    /// O((nm · min(n, m) + m²) / 64 + nm).
    ///
    /// # Panics
    ///
    /// If the limit of `right` is not the height.
    ///
    /// # Examples
    ///
    /// ```
    /// use muban::linear::BitMatrix;
    /// use muban::util::BitSet;
    ///
    /// // x xor y = 1 and y xor z = 1.
    /// let matrix = BitMatrix::from_fn(2, 3, |i, j| j == i || j == i + 1);
    /// let solutions = matrix.solve(&!BitSet::new(2)).unwrap();
    /// assert!(solutions.particular.iter().eq([1]));
    /// assert!(solutions.basis[0].iter().eq([0, 1, 2]));
    /// assert_eq!((matrix.rank(), solutions.basis.len()), (2, 1));
    /// ```
    #[track_caller]
    pub fn solve(&self, right: &BitSet) -> Option<BitSolutions> {
        assert!(right.limit() == self.height, "{} values meet {} rows", right.limit(), self.height);
        let mut form = self.followed_by(&Self::from_rows([right]).transpose());
        let (pivots, last) = (form.eliminate(self.stride(), true), form.width - 1);
        if (pivots.len()..self.height).any(|row| form.get(row, last)) {
            return None;
        }
        // The columns with pivots that add up to `column`.
        let express = |column: usize| {
            let mut vector = BitSet::new(self.width);
            for (row, &pivot) in pivots.iter().enumerate() {
                vector.set(pivot, form.get(row, column));
            }
            vector
        };
        let mut free = !BitSet::new(self.width);
        pivots.iter().for_each(|&pivot| free.set(pivot, false));
        let basis = free.iter().map(|column| {
            let mut vector = express(column);
            vector.insert(column);
            vector
        });
        Some(BitSolutions { particular: express(last), basis: basis.collect() })
    }

    /// Each row, and from the next whole word on that of `right`.
    fn followed_by(&self, right: &Self) -> Self {
        let mut words = Vec::with_capacity(self.words.len() + right.words.len());
        for row in 0..self.height {
            words.extend(self.row_words(row).iter().chain(right.row_words(row)));
        }
        Self { height: self.height, width: 64 * self.stride() + right.width, words }
    }

    /// Clears the columns of the first `word_count` words under their pivots, and if asked above
    /// them. Returns the pivot of each row that has one. Those rows come first.
    fn eliminate(&mut self, word_count: usize, clears_above: bool) -> Vec<usize> {
        let (stride, mut pivots) = (self.stride(), Vec::new());
        for index in 0..word_count {
            let top = pivots.len();
            if top == self.height {
                break;
            }
            let bits = self.collect_pivots(top, index);
            if bits.is_empty() {
                continue;
            }
            let (above, rest) = self.words.split_at_mut(top * stride);
            let (chosen, below) = rest.split_at_mut(bits.len() * stride);
            let (mut sources, mut mask): ([&[u64]; 64], u64) = ([&[]; 64], 0);
            for (&bit, row) in bits.iter().zip(chosen.chunks(stride)) {
                (sources[bit], mask) = (row, mask | 1 << bit);
                pivots.push(64 * index + bit);
            }
            for rows in clears_above.then_some(above).into_iter().chain([below]) {
                let picks: Vec<u64> = rows.chunks(stride).map(|row| row[index] & mask).collect();
                add_picked_rows(rows, index..stride, &sources, &picks);
            }
        }
        pivots
    }

    /// Moves rows that span the words at `index` up to `top`, and returns a bit for each that it
    /// alone has among them.
    fn collect_pivots(&mut self, top: usize, index: usize) -> Vec<usize> {
        let (stride, mut bits, mut mask, mut row_of) = (self.stride(), Vec::new(), 0u64, [0; 64]);
        for candidate in top..self.height {
            let word_in = |row: usize| self.words[row * stride + index];
            let word = word_in(candidate);
            let rest = ones(word & mask).fold(word, |rest, bit| rest ^ word_in(row_of[bit]));
            let Some(pivot) = ones(rest).next() else { continue };
            let new = top + bits.len();
            swap_rows(&mut self.words, stride, new, candidate);
            ones(word & mask).for_each(|bit| self.add_row(new, row_of[bit], index));
            for row in top..new {
                if self.words[row * stride + index] >> pivot & 1 == 1 {
                    self.add_row(row, new, index);
                }
            }
            (row_of[pivot], mask) = (new, mask | 1 << pivot);
            bits.push(pivot);
            if bits.len() == 64 {
                break;
            }
        }
        bits
    }

    /// Adds row `source` to another, from the word at `index` on.
    fn add_row(&mut self, row: usize, source: usize, index: usize) {
        let stride = self.stride();
        let (row, source) = two_rows(&mut self.words, stride, row, source);
        add_words(&mut row[index..], &source[index..]);
    }
}
