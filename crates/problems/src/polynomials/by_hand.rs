//! Schoolbook arithmetic modulo 998244353, for the brute forces.

pub(super) use crate::math::by_hand::spaced;

pub(super) const P: u64 = 998_244_353;

pub(super) fn inverse(x: u64) -> u64 {
    (0..30).rev().fold(1, |power, bit| power * power % P * x.pow((P as u32 - 2) >> bit & 1) % P)
}

pub(super) fn value_at(f: &[u64], x: u64) -> u64 {
    f.iter().rev().fold(0, |value, coefficient| (value * x + coefficient) % P)
}

/// The first `len` coefficients of the product.
pub(super) fn product(f: &[u64], g: &[u64], len: usize) -> Vec<u64> {
    let term = |i, j| f.get(i).unwrap_or(&0) * g.get(j).unwrap_or(&0) % P;
    (0..len).map(|k| (0..=k).map(|i: usize| term(i, k - i)).sum::<u64>() % P).collect()
}

/// f(g(x)), with as many coefficients as f.
pub(super) fn substitute(f: &[u64], g: &[u64]) -> Vec<u64> {
    f.iter().rev().fold(Vec::new(), |sum, coefficient| {
        let mut sum = product(&sum, g, f.len());
        sum[0] = (sum[0] + coefficient) % P;
        sum
    })
}

/// A solution of equations whose last entry is the right side, with 0 for the free unknowns.
pub(super) fn eliminate(mut rows: Vec<Vec<u64>>, unknowns: usize) -> Option<Vec<u64>> {
    let mut pivots = Vec::new();
    for column in 0..=unknowns {
        let rank = pivots.len();
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][column] != 0) else { continue };
        rows.swap(rank, found);
        let scale = inverse(rows[rank][column]);
        let pivot: Vec<u64> = rows[rank].iter().map(|x| x * scale % P).collect();
        for row in &mut rows {
            let factor = P - row[column];
            row.iter_mut().zip(&pivot).for_each(|(x, y)| *x = (*x + factor * y) % P);
        }
        rows[rank] = pivot;
        pivots.push(column);
    }
    let mut solution = vec![0; unknowns];
    for (row, column) in rows.iter().zip(pivots) {
        // A pivot on the right side says 0 = 1.
        *solution.get_mut(column)? = row[unknowns];
    }
    Some(solution)
}

/// The polynomial through points with distinct x.
pub(super) fn through(xs: &[u64], ys: &[u64]) -> Vec<u64> {
    let powers = |x: u64| std::iter::successors(Some(1), move |power| Some(power * x % P));
    let rows = xs.iter().zip(ys).map(|(&x, &y)| powers(x).take(xs.len()).chain([y]).collect());
    eliminate(rows.collect(), xs.len()).unwrap()
}
