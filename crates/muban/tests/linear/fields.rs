use crate::support::for_seeds;
use muban::algebra::{Field, Ring, Semiring};
use muban::linear::Matrix;
use muban::math::Fraction;

/// The field of four elements, as polynomials modulo x² + x + 1. It is not `Copy`.
#[derive(Clone, Debug, PartialEq)]
struct Four(u8);

impl Semiring for Four {
    fn zero() -> Self {
        Four(0)
    }

    fn one() -> Self {
        Four(1)
    }

    fn plus(self, other: Self) -> Self {
        Four(self.0 ^ other.0)
    }

    fn times(self, other: Self) -> Self {
        let product = (self.0 * (other.0 & 1)) ^ (self.0 * (other.0 & 2));
        Four(product.min(product ^ 0b111))
    }
}

impl Ring for Four {
    fn minus(self, other: Self) -> Self {
        self.plus(other)
    }
}

impl Field for Four {
    fn inverse(self) -> Option<Self> {
        (1..4).map(Four).find(|other| self.clone().times(other.clone()) == Four(1))
    }
}

/// The determinant of some rows and columns, by expansion along the first row.
fn minor<T: Ring>(matrix: &Matrix<T>, rows: u32, columns: u32) -> T {
    if rows == 0 {
        return T::one();
    }
    let terms = (0..matrix.width()).filter(|j| columns >> j & 1 == 1).map(|j| {
        let rest = minor(matrix, rows & (rows - 1), columns ^ 1 << j);
        matrix[rows.trailing_zeros() as usize][j].clone().times(rest)
    });
    terms.rev().fold(T::zero(), |later, term| term.minus(later))
}

/// The size of the largest minor that is not zero.
fn rank_by_minors<T: Field>(matrix: &Matrix<T>) -> usize {
    let columns = |rows| (0..1u32 << matrix.width()).map(move |columns| (rows, columns));
    let squares = (0..1u32 << matrix.height()).flat_map(columns);
    let full = squares.filter(|&(rows, columns)| {
        rows.count_ones() == columns.count_ones() && minor(matrix, rows, columns) != T::zero()
    });
    full.map(|(rows, _)| rows.count_ones() as usize).max().unwrap()
}

fn agrees_with_minors<T: Field + std::fmt::Debug>(element: fn(i64) -> T) {
    for_seeds(400, |rng| {
        let (n, width) = (rng.int(0..=4), rng.int(0..=4));
        let joined = Matrix::from_fn(n, width + 1, |_, _| element(rng.int(0..4)));
        let matrix = Matrix::from_fn(n, width, |i, j| joined[i][j].clone());
        let (rank, right) = (rank_by_minors(&matrix), joined.transpose()[width].to_vec());
        assert_eq!(matrix.rank(), rank);
        let solutions = matrix.solve(&right);
        assert_eq!(solutions.is_some(), rank_by_minors(&joined) == rank);
        if let Some(all) = solutions {
            assert_eq!(matrix.times_vector(&all.particular), right);
            assert!(all.basis.iter().all(|x| matrix.times_vector(x) == vec![T::zero(); n]));
            assert_eq!(all.basis.len(), width - rank);
            assert_eq!(rank_by_minors(&Matrix::from_rows(&all.basis)), width - rank);
        }

        let square = Matrix::from_fn(n, n, |_, _| element(rng.int(0..4)));
        let all = (1 << n) - 1;
        let determinant = minor(&square, all, all);
        assert_eq!(square.determinant(), determinant);
        let product = square.inverse().map(|inverse| &inverse * &square);
        assert_eq!(product, determinant.inverse().map(|_| Matrix::identity(n)));
        let (negated, mut polynomial) = (&Matrix::zeros(n, n) - &square, vec![T::zero(); n + 1]);
        for set in 0..=all {
            let sum = &mut polynomial[n - set.count_ones() as usize];
            *sum = sum.clone().plus(minor(&negated, set, set));
        }
        assert_eq!(square.characteristic_polynomial(), polynomial);
    });
}

#[test]
fn fractions_agree_with_minors() {
    agrees_with_minors(|code| Fraction::new(code - 1, 1 + code / 3 * 2));
}

#[test]
fn a_programs_own_field_agrees_with_minors() {
    agrees_with_minors(|code| Four(code as u8));
}

#[test]
#[should_panic(expected = "does not fit")]
fn fractions_that_outgrow_their_type_panic() {
    Matrix::from_fn(14, 14, |i, j| Fraction::new(1, (i + j + 1) as i64)).determinant();
}
