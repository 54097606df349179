use crate::support::for_seeds;
use muban::linear::Matrix;
use muban::math::{DynModInt, ModInt, ModInt64, Modular};
use muban::util::Rng;
use std::collections::HashSet;

type Mint = DynModInt<0>;

fn random_matrix(rng: &mut Rng, height: usize, width: usize) -> Matrix<Mint> {
    let (mut matrix, density) = (Matrix::zeros(height, width), rng.float() + 0.3);
    for (i, j) in (0..height).flat_map(|i| (0..width).map(move |j| (i, j))) {
        matrix[i][j] = Mint::new(if rng.float() < density { rng.bits() } else { 0 });
    }
    matrix
}

/// Expansion along the first row.
fn laplace(rows: &[Vec<Mint>]) -> Mint {
    let Some((first, rest)) = rows.split_first() else { return Mint::new(1) };
    let minor =
        |j: usize| Vec::from_iter(rest.iter().map(|row| [&row[..j], &row[j + 1..]].concat()));
    (0..rows.len()).map(|j| first[j] * laplace(&minor(j)) * [1, -1][j % 2]).sum()
}

fn all_vectors(len: usize) -> impl Iterator<Item = Vec<Mint>> {
    let p = Mint::modulus();
    (0..p.pow(len as u32))
        .map(move |code| (0..len as u32).map(|i| Mint::new(code / p.pow(i))).collect())
}

#[test]
fn determinants_and_inverses_are_right_under_any_modulus() {
    for_seeds(3000, |rng| {
        Mint::set_modulus([1, 2, 5, 6, 8, 360, 998244353, 1 << 31, u32::MAX][rng.int(0..9)]);
        let n = rng.int(0..=5);
        let matrix = random_matrix(rng, n, n);
        let determinant = laplace(&Vec::from_iter(matrix.rows().map(<[_]>::to_vec)));
        assert_eq!(matrix.determinant(), determinant);
        let product = matrix.inverse().map(|inverse| &matrix * &inverse);
        assert_eq!(product, determinant.inverse().map(|_| Matrix::identity(n)));
    });
}

#[test]
fn characteristic_coefficients_are_sums_of_principal_minors_under_any_modulus() {
    for_seeds(1000, |rng| {
        Mint::set_modulus([1, 2, 5, 6, 8, 360, 998244353, 1 << 31, u32::MAX][rng.int(0..9)]);
        let n = rng.int(0..=5);
        let matrix = random_matrix(rng, n, n);
        let mut expected = vec![Mint::new(0); n + 1];
        for set in 0..1 << n {
            let kept = Vec::from_iter((0..n).filter(|i| set >> i & 1 == 1));
            let row = |&i: &usize| Vec::from_iter(kept.iter().map(|&j| -matrix[i][j]));
            expected[n - kept.len()] += laplace(&Vec::from_iter(kept.iter().map(row)));
        }
        assert_eq!(matrix.characteristic_polynomial(), expected);
    });
}

#[test]
fn a_large_matrix_is_a_root_of_its_characteristic_polynomial() {
    for_seeds(12, |rng| {
        Mint::set_modulus([998244353, 1 << 30, 720720, u32::MAX][rng.int(0..4)]);
        let (n, factor) = (rng.int(20..40), rng.int(1..=3));
        let sparse = random_matrix(rng, n, n);
        let matrix = Matrix::from_fn(n, n, |i, j| sparse[i][j] * factor);
        let polynomial = matrix.characteristic_polynomial();
        assert_eq!(polynomial[0], matrix.determinant() * [1, -1][n % 2]);
        let (start, mut image) = (random_matrix(rng, 1, n), vec![Mint::new(0); n]);
        for coefficient in polynomial.iter().rev() {
            image = matrix.times_vector(&image);
            image.iter_mut().zip(&start[0]).for_each(|(sum, x)| *sum += coefficient * x);
        }
        assert_eq!(image, vec![Mint::new(0); n]);
    });
}

#[test]
fn a_bound_of_modular_brings_every_method() {
    fn summary<T: Modular>(matrix: &Matrix<T>) -> (usize, Option<T>, bool, bool) {
        let is_solved = matrix.solve(&[T::new(1)]).is_some();
        (matrix.rank(), matrix.determinant().inverse(), matrix.inverse().is_some(), is_solved)
    }
    Mint::set_modulus(7);
    assert_eq!(summary(&Matrix::from_rows([[Mint::new(2)]])), (1, Some(Mint::new(4)), true, true));
}

#[test]
fn solutions_and_ranks_are_those_that_a_search_finds() {
    for_seeds(1500, |rng| {
        Mint::set_modulus([2, 3, 5][rng.int(0..3)]);
        let (height, width) = (rng.int(0..=4), rng.int(0..=4));
        let (matrix, right) = (random_matrix(rng, height, width), random_matrix(rng, 1, height));
        let dot = |a: &[Mint], b: &[Mint]| a.iter().zip(b).map(|(&x, y)| x * y).sum::<Mint>();
        let image = |x: &[Mint]| Vec::from_iter(matrix.rows().map(|row| dot(row, x)));
        let images: HashSet<_> = all_vectors(width).map(|x| image(&x)).collect();
        assert_eq!(images.len() as u32, Mint::modulus().pow(matrix.rank() as u32));

        let expected: HashSet<_> = all_vectors(width).filter(|x| image(x) == right[0]).collect();
        let Some(found) = matrix.solve(&right[0]) else { return assert!(expected.is_empty()) };
        let spanned = Vec::from_iter(all_vectors(found.basis.len()).map(|weights| {
            let column = |j: usize| Vec::from_iter(found.basis.iter().map(|vector| vector[j]));
            Vec::from_iter((0..width).map(|j| found.particular[j] + dot(&weights, &column(j))))
        }));
        assert_eq!(spanned.len(), expected.len());
        assert_eq!(HashSet::from_iter(spanned), expected);
    });
}

#[test]
fn a_product_through_a_narrow_middle_has_that_rank() {
    Mint::set_modulus(998244353);
    let mut rng = Rng::new(0);
    let mut full = |height, width| {
        Matrix::from_rows(
            (0..height).map(|_| Vec::from_iter((0..width).map(|_| Mint::new(rng.bits())))),
        )
    };
    assert_eq!((&full(70, 37) * &full(37, 90)).rank(), 37);
    let square = full(70, 70);
    assert_eq!(&square.inverse().unwrap() * &square, Matrix::identity(70));
}

#[test]
fn a_composite_modulus_of_64_bits_has_determinants_and_inverses() {
    type Wide = ModInt64<6_000_000_000_000_000_000>;
    for_seeds(300, |rng| {
        let m = Matrix::from_rows([(); 3].map(|()| [(); 3].map(|()| Wide::new(rng.bits()))));
        let minor = |j: usize| {
            m[1][(j + 1) % 3] * m[2][(j + 2) % 3] - m[1][(j + 2) % 3] * m[2][(j + 1) % 3]
        };
        let determinant: Wide = (0..3).map(|j| m[0][j] * minor(j)).sum();
        assert_eq!(m.determinant(), determinant);
        assert_eq!(m.characteristic_polynomial()[0], -determinant);
        let identity = determinant.inverse().map(|_| Matrix::identity(3));
        assert_eq!(m.inverse().map(|inverse| &inverse * &m), identity);
    });
}

#[test]
#[should_panic(expected = "needs a prime modulus")]
fn a_pivot_without_an_inverse_is_refused() {
    Matrix::from_rows([[ModInt::<6>::new(2)]]).solve(&[ModInt::new(4)]);
}
