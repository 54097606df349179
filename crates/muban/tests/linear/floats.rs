//! Floats against fractions, and against residues where fractions would overflow.

use crate::support::for_seeds;
use muban::linear::Matrix;
use muban::math::{DynModInt, Fraction};
use muban::util::Rng;

/// Small integers, often sparse, and of a rank of at most `inner`.
fn integers(rng: &mut Rng, height: usize, inner: usize, width: usize) -> Matrix<i32> {
    let density = rng.float() + 0.2;
    let mut entry = |_, _| if rng.chance(density.min(1.0)) { rng.int(-3..=3) } else { 0 };
    &Matrix::from_fn(height, inner, &mut entry) * &Matrix::from_fn(inner, width, &mut entry)
}

/// Units that round, and that differ by up to 10^(2 · `spread`).
fn units(rng: &mut Rng, len: usize, spread: i32) -> Vec<f64> {
    (0..len).map(|_| (1.0 + rng.float()) * 10f64.powi(rng.int(-spread..=spread))).collect()
}

fn exactly(matrix: &Matrix<i32>) -> Matrix<Fraction<i128>> {
    Matrix::from_fn(matrix.height(), matrix.width(), |i, j| Fraction::new(matrix[i][j].into(), 1))
}

fn scaled(matrix: &Matrix<i32>, rows: &[f64], columns: &[f64]) -> Matrix<f64> {
    Matrix::from_fn(rows.len(), columns.len(), |i, j| rows[i] * matrix[i][j] as f64 * columns[j])
}

#[track_caller]
fn assert_near(found: f64, exact: Fraction<i128>) {
    let exact = exact.to_f64();
    assert!((found - exact).abs() <= 1e-7 * exact.abs().max(1.0), "{found} is not {exact}");
}

#[test]
fn solutions_are_the_exact_ones_in_any_units() {
    for_seeds(1500, |rng| {
        let ([height, inner, width], spread) = ([0; 3].map(|_| rng.int(0..=6)), rng.int(0..2) * 40);
        let joined = integers(rng, height, inner, width + 1);
        let matrix = Matrix::from_fn(height, width, |i, j| joined[i][j]);
        let (rows, columns) = (units(rng, height, spread), units(rng, width, spread));
        let (floats, exact) = (scaled(&matrix, &rows, &columns), exactly(&matrix));
        assert_eq!(floats.rank(), exact.rank());

        let right = Vec::from_iter((0..height).map(|i| rows[i] * joined[i][width] as f64));
        let (found, exact) =
            (floats.solve(&right), exact.solve(&exactly(&joined).transpose()[width]));
        assert_eq!(found.is_some(), exact.is_some());
        let Some((found, exact)) = found.zip(exact) else { return };
        (0..width).for_each(|j| assert_near(found.particular[j] * columns[j], exact.particular[j]));
        assert_eq!(found.basis.len(), exact.basis.len());
        for (found, exact) in found.basis.iter().zip(&exact.basis) {
            let free = exact.iter().rposition(|&x| x != Fraction::ZERO).unwrap();
            (0..width).for_each(|j| assert_near(found[j] * columns[j] / columns[free], exact[j]));
        }
    });
}

#[test]
fn determinants_inverses_and_polynomials_are_the_exact_ones_in_any_units() {
    for_seeds(1000, |rng| {
        let (n, inner, spread) = (rng.int(0..=5), rng.int(3..=7), rng.int(0..2) * 20);
        let matrix = integers(rng, n, inner, n);
        let (rows, columns) = (units(rng, n, spread), units(rng, n, spread));
        let (floats, exact) = (scaled(&matrix, &rows, &columns), exactly(&matrix));
        let unit: f64 = rows.iter().chain(&columns).product();
        assert_near(floats.determinant() / unit, exact.determinant());
        assert_eq!(floats.determinant() == 0.0, exact.determinant() == Fraction::ZERO);
        assert_eq!(floats.inverse().is_some(), exact.inverse().is_some());
        if let Some((found, exact)) = floats.inverse().zip(exact.inverse()) {
            for (i, j) in (0..n * n).map(|at| (at / n, at % n)) {
                assert_near(columns[i] * found[i][j] * rows[j], exact[i][j]);
            }
        }
        let found = scaled(&matrix, &vec![rows.first().map_or(1.0, |&x| x); n], &vec![1.0; n]);
        let pairs =
            found.characteristic_polynomial().into_iter().zip(exact.characteristic_polynomial());
        for (missing, (found, exact)) in pairs.rev().enumerate().skip(1) {
            assert_near(found / rows[0].powi(missing as i32), exact);
        }
    });
}

#[test]
fn large_singular_matrices_have_their_exact_rank() {
    DynModInt::<0>::set_modulus(998244353);
    for_seeds(60, |rng| {
        let ([height, inner, width], spread) =
            ([0; 3].map(|_| rng.int(10..60)), rng.int(0..2) * 40);
        let matrix = integers(rng, height, inner, width);
        let floats = scaled(&matrix, &units(rng, height, spread), &units(rng, width, spread));
        let residues = Matrix::from_fn(height, width, |i, j| DynModInt::<0>::new(matrix[i][j]));
        assert_eq!(floats.rank(), residues.rank());
    });
}

/// One step of a walk on a path, less the identity. A step off an end stays there.
fn walk(n: usize, forward: f64) -> Matrix<f64> {
    let mut matrix = &Matrix::zeros(n, n) - &Matrix::identity(n);
    for i in 0..n {
        matrix[i][(i + 1).min(n - 1)] += forward;
        matrix[i][i.saturating_sub(1)] += 1.0 - forward;
    }
    matrix
}

#[test]
fn errors_handed_down_a_chain_make_no_pivot() {
    for n in (2..40).chain([100]) {
        for forward in [0.01, 0.1, 0.3, 0.4, 0.5, 0.7, 0.9] {
            let steps = walk(n, forward);
            assert_eq!((steps.rank(), steps.transpose().rank()), (n - 1, n - 1), "{n} {forward}");

            // The shares of time that a step keeps, and that add up to 1.
            let balance = Matrix::from_fn(n + 1, n, |i, j| if i < n { steps[j][i] } else { 1.0 });
            let right = Vec::from_iter((0..=n).map(|i| (i / n) as f64));
            let shares = balance.solve(&right).unwrap();
            assert!(shares.basis.is_empty(), "{n} {forward}");
            let weights =
                Vec::from_iter((0..n).map(|i| (forward / (1.0 - forward)).powi(i as i32)));
            let total: f64 = weights.iter().sum();
            assert!((0..n).all(|i| (shares.particular[i] - weights[i] / total).abs() < 1e-9));
        }
    }
}

#[test]
fn long_chains_and_dense_matrices_keep_their_pivots() {
    let n = 150;
    for (forward, end) in [(0.5, 0), (0.5, n - 1), (0.1, 0), (0.9, n - 1)] {
        let mut steps = walk(n, forward);
        steps[end].fill(0.0);
        steps[end][end] = 1.0;
        assert_eq!((steps.rank(), steps.transpose().rank()), (n, n), "{forward}");
    }
    let mut rng = Rng::new(0);
    assert_eq!(Matrix::from_fn(n, n, |_, _| rng.float()).rank(), n);
}

#[test]
fn a_tiny_pivot_is_passed_over_even_in_a_huge_row() {
    for unit in [1.0, 1e40] {
        let matrix = Matrix::from_rows([[1e-20 * unit, unit], [1.0, 1.0]]);
        let x: Vec<f64> = matrix.solve(&[unit, 2.0]).unwrap().particular;
        assert!((x[0] - 1.0).abs() < 1e-12 && (x[1] - 1.0).abs() < 1e-12, "{x:?}");
    }
}

#[test]
fn only_cancellation_past_the_tolerance_makes_a_zero() {
    let rank = |gap: f64| Matrix::from_rows([[1.0, 1.0], [1.0, 1.0 + gap]]).rank();
    assert_eq!((rank(1e-8), rank(1e-10)), (2, 1));
    assert_eq!(Matrix::from_rows([[1.0, 1.0, 1.0], [0.0, 1e-99, 1.0], [0.0, 0.0, 1.0]]).rank(), 3);
    assert_eq!(Matrix::from_rows([[1.0, 1.0, 0.0], [1.0, 1.0, 1e-99], [0.0, 1.0, 1.0]]).rank(), 3);
    let hilbert = Matrix::from_fn(8, 8, |i, j| 1.0 / (i + j + 1) as f64).inverse().unwrap();
    assert!((hilbert[0][0] - 64.0).abs() < 1e-4);
}

#[test]
#[should_panic(expected = "infinite or NaN")]
fn an_entry_that_is_no_number_is_refused() {
    Matrix::from_rows([[1.0]]).solve(&[f64::NAN]);
}
