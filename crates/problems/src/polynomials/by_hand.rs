//! Evaluation and elimination modulo 998244353, for the brute forces.

pub(super) use crate::series::by_hand::{P, divided, spaced, substitute, times};

pub(super) fn value_at(f: &[u64], x: u64) -> u64 {
    f.iter().rev().fold(0, |value, coefficient| (value * x + coefficient) % P)
}

/// A solution of equations whose last entry is the right side, with 0 for the free unknowns.
pub(super) fn eliminate(mut rows: Vec<Vec<u64>>, unknowns: usize) -> Option<Vec<u64>> {
    let mut pivots = Vec::new();
    for column in 0..=unknowns {
        let rank = pivots.len();
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][column] != 0) else { continue };
        rows.swap(rank, found);
        let scale = divided(1, rows[rank][column]);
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
