//! Elimination with floats
//!
//! Chooses the pivots of a `Matrix<f64>`, and tells a small entry from what rounding left of a zero.
//!
//! # Idea
//!
//! A small pivot adds huge multiples of its row to the others, which drown their digits. So take the
//! row whose entry is largest, compared with the row's own size at the start: scaled partial
//! pivoting. An entry that should cancel to 0 keeps a rounding error in proportion to the terms that
//! were subtracted from it. So remember the largest of those for each entry, and before an entry is
//! used, set it to 0 if it is tiny beside that.
//!
//! # Cost
//!
//! About twice the time and memory of the elimination itself.
//!
//! # Examples
//!
//! ```
//! use muban::linear::Matrix;
//!
//! // The second row is three times the first, but for rounding.
//! let singular = Matrix::from_rows([[0.1, 0.7], [0.3, 2.1]]);
//! assert_eq!((singular.rank(), singular.determinant(), singular.inverse()), (1, 0.0, None));
//!
//! // Small is not zero.
//! let tiny = Matrix::from_rows([[1e-30, 1e-30], [1.0, -1.0]]);
//! let x: Vec<f64> = tiny.solve(&[5e-30, 1.0]).unwrap().particular;
//! assert!((x[0] - 3.0).abs() < 1e-12 && (x[1] - 2.0).abs() < 1e-12);
//! ```

use super::Matrix;
use super::row_operations::swap_rows;
use crate::algebra::Field;
use std::ops::Range;

const TOLERANCE: f64 = 1e-9;

/// What elimination must know besides the entries, if their arithmetic rounds.
pub(super) struct Pivoting {
    /// Each row's largest coefficient at the start.
    row_sizes: Vec<f64>,
    /// The largest term that was subtracted from each entry.
    terms: Matrix<f64>,
}

impl Pivoting {
    /// `None` in an exact field. The first `width` columns hold the coefficients.
    pub(super) fn if_rounded<T: Field>(matrix: &Matrix<T>, width: usize) -> Option<Self> {
        T::rounded_size_of(&T::zero())?;
        let largest = |row: &[T]| row[..width].iter().map(size).fold(0.0, f64::max);
        let row_sizes = matrix.rows().map(largest).collect();
        Some(Self { row_sizes, terms: Matrix::zeros(matrix.height, matrix.width) })
    }

    /// The best pivot from row `top` on. The caller swaps it to the top and clears the column.
    pub(super) fn choose_row<T: Field>(
        &mut self,
        matrix: &mut Matrix<T>,
        top: usize,
        column: usize,
    ) -> Option<usize> {
        let rows = top..matrix.height;
        self.drop_noise(matrix, rows.clone(), column..column + 1);
        let merit = |row: usize| size(&matrix[row][column]) / self.row_sizes[row];
        let candidates = rows.clone().rev().filter(|&row| matrix[row][column] != T::zero());
        let chosen = candidates.max_by(|&a, &b| merit(a).total_cmp(&merit(b)))?;
        self.drop_noise(matrix, chosen..chosen + 1, column..matrix.width);

        let pivot = size(&matrix[chosen][column]);
        let divided: Vec<f64> = matrix[chosen][column..].iter().map(|x| size(x) / pivot).collect();
        for row in rows.filter(|&row| row != chosen) {
            let factor = size(&matrix[row][column]);
            for (largest, entry) in self.terms[row][column..].iter_mut().zip(&divided) {
                *largest = largest.max(factor * entry);
            }
        }
        self.row_sizes.swap(top, chosen);
        swap_rows(&mut self.terms.entries, matrix.width, top, chosen);
        Some(chosen)
    }

    /// Applies the tolerance rule to a block of entries.
    pub(super) fn drop_noise<T: Field>(
        &self,
        matrix: &mut Matrix<T>,
        rows: Range<usize>,
        columns: Range<usize>,
    ) {
        for row in rows {
            for column in columns.clone() {
                if size(&matrix[row][column]) <= TOLERANCE * self.terms[row][column] {
                    matrix[row][column] = T::zero();
                }
            }
        }
    }
}

/// The absolute value of a float. In an exact field, no value is larger than another.
pub(super) fn size<T: Field>(value: &T) -> f64 {
    T::rounded_size_of(value).unwrap_or(0.0)
}
