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
//! An entry also inherits the errors of earlier ones, which in a long chain can dwarf its own terms.
//! Bounds on those grow far too fast. So pretend that each term is off by up to 10^-12, with
//! irregular signs, and follow what that does to first order. An entry that drifts by its whole
//! size is no pivot.
//!
//! # Cost
//!
//! About three times the time and memory of the elimination itself.

use super::row_operations::swap_rows;
use super::{Echelon, Matrix};

const TOLERANCE: f64 = 1e-9;
/// Thousands of times a rounding error, so that a drift is seldom the smaller by chance.
const DISTURBANCE: f64 = 1e-12;

/// Finds the pivots of the first `width` columns, and clears the entries under them.
///
/// # Examples
///
/// ```
/// use muban::linear::Matrix;
///
/// // The second row is three times the first, but for rounding.
/// let singular = Matrix::from_rows([[0.1, 0.7], [0.3, 2.1]]);
/// assert_eq!((singular.rank(), singular.determinant(), singular.inverse()), (1, 0.0, None));
///
/// // Small is not zero.
/// let tiny = Matrix::from_rows([[1e-30, 1e-30], [1.0, -1.0]]);
/// let x: Vec<f64> = tiny.solve(&[5e-30, 1.0]).unwrap().particular;
/// assert!((x[0] - 3.0).abs() < 1e-12 && (x[1] - 2.0).abs() < 1e-12);
/// ```
pub(crate) fn eliminate_floats(form: &mut Echelon<f64>, width: usize) {
    let (height, full_width) = (form.matrix.height, form.matrix.width);
    let largest = |row: &[f64]| row[..width].iter().fold(0.0, |size, entry| entry.abs().max(size));
    let mut row_sizes: Vec<f64> = form.matrix.rows().map(largest).collect();
    // The largest term that was subtracted from each entry.
    let mut terms: Matrix<f64> = Matrix::zeros(height, full_width);
    let mut drifts = Drifts { entries: Matrix::zeros(height, full_width), draws: 0.0 };
    for column in 0..width {
        let (top, matrix) = (form.pivots.len(), &mut form.matrix);
        for row in top..height {
            drop_noise(&mut matrix[row][column..=column], &terms[row][column..]);
        }
        let merit = |row: usize| matrix[row][column].abs() / row_sizes[row];
        let candidates = (top..height).rev().filter(|&row| drifts.spare(matrix, row, column));
        let Some(chosen) = candidates.max_by(|&a, &b| merit(a).total_cmp(&merit(b))) else {
            (top..height).for_each(|row| matrix[row][column] = 0.0);
            continue;
        };
        drop_noise(&mut matrix[chosen][column..], &terms[chosen][column..]);
        let source = &matrix[chosen][column..];
        let divided: Vec<f64> = source.iter().map(|entry| entry / source[0]).collect();
        for row in top..height {
            let factor = matrix[row][column];
            for (largest, entry) in terms[row][column..].iter_mut().zip(&divided) {
                *largest = largest.max((factor * entry).abs());
            }
        }
        drifts.follow(matrix, top, chosen, &divided);
        form.clear_column(chosen, column);
        row_sizes.swap(top, chosen);
        swap_rows(&mut terms.entries, full_width, top, chosen);
    }
    for row in form.pivots.len()..height {
        drop_noise(&mut form.matrix[row][width..], &terms[row][width..]);
        for column in width..full_width {
            if !drifts.spare(&form.matrix, row, column) {
                form.matrix[row][column] = 0.0;
            }
        }
    }
}

/// How far each entry would be off, had every term been disturbed.
struct Drifts {
    entries: Matrix<f64>,
    draws: f64,
}

impl Drifts {
    /// Whether an entry is larger than its drift, and so surely not zero.
    fn spare(&self, matrix: &Matrix<f64>, row: usize, column: usize) -> bool {
        matrix[row][column].abs() > self.entries[row][column].abs()
    }

    /// Mirrors the step that moves row `chosen` to `top` and clears under it. `divided` is that row
    /// from its pivot on, over the pivot.
    fn follow(&mut self, matrix: &Matrix<f64>, top: usize, chosen: usize, divided: &[f64]) {
        let column = matrix.width - divided.len();
        let (pivot, source) = (matrix[chosen][column], &self.entries[chosen][column..]);
        let inherited: Vec<f64> =
            source.iter().zip(divided).map(|(drift, x)| (drift - x * source[0]) / pivot).collect();
        let fresh: Vec<f64> = divided.iter().map(|x| x * DISTURBANCE * self.draw()).collect();
        for row in (top..matrix.height).filter(|&row| row != chosen && matrix[row][column] != 0.0) {
            let (factor, own, weight) =
                (matrix[row][column], self.entries[row][column], self.draw());
            for (j, drift) in self.entries[row][column..].iter_mut().enumerate() {
                *drift -= own * divided[j] + factor * (inherited[j] + weight * fresh[j]);
            }
        }
        swap_rows(&mut self.entries.entries, matrix.width, top, chosen);
    }

    /// The next of some numbers from -1 to 1 that follow no pattern of a matrix.
    fn draw(&mut self) -> f64 {
        self.draws += 1.0;
        (self.draws * self.draws).sin()
    }
}

/// Zeroes what has cancelled past the tolerance.
fn drop_noise(entries: &mut [f64], terms: &[f64]) {
    for (entry, largest) in entries.iter_mut().zip(terms) {
        if entry.abs() <= TOLERANCE * largest {
            *entry = 0.0;
        }
    }
}
