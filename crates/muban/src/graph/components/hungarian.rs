//! The Hungarian method
//!
//! Gives each row of a matrix a column of its own, at the least or the greatest total: workers to
//! jobs, with a cost for each pair. Chinese texts call it the KM algorithm (Kuhn and Munkres), and
//! by "Hungarian algorithm" mean matching without weights, here `bipartite_matching`.
//!
//! # Idea
//!
//! Each column has a price, 0 while it is free, and each row holds a column that is cheapest for it
//! in cost plus price. Any other assignment pays no less with prices and no more in prices, so this
//! one is best. To add a row, find the cheapest chain of rows that each move to another column and
//! end in a free one. No move gains, so Dijkstra's algorithm applies. Then raise the price of each
//! column that it settled by how much nearer that was than the end, which keeps every row content.
//!
//! # Cost
//!
//! O(n² m) time and O(nm) memory, where n is the shorter side and m the longer.

use crate::Integer;
use crate::graph::Total;
use crate::simd::components::{SETTLED, relax_columns};

/// The cheapest way to pair rows with columns so that the shorter side is used up. Costs may be
/// negative. It costs O(n² m), where n is the shorter side.
///
/// # Panics
///
/// If the rows differ in length, or two costs differ by 2^123 or more.
///
/// # Examples
///
/// ```
/// let best = muban::graph::hungarian(&[[4, 1, 3], [2, 0, 5]]);
/// assert_eq!((best.value(), best.pairs()), (3, &[(0, 1), (1, 0)][..]));
/// ```
#[track_caller]
pub fn hungarian<W: Integer>(costs: &[impl AsRef<[W]>]) -> Assignment<W> {
    assign(costs, Ord::min)
}

/// As [`hungarian`], but with the greatest total.
///
/// # Examples
///
/// ```
/// let best = muban::graph::hungarian_max(&[[4, 1], [2, 0], [3, 3]]);
/// assert_eq!((best.value(), best.pairs()), (7, &[(0, 0), (2, 1)][..]));
/// ```
#[track_caller]
pub fn hungarian_max<W: Integer>(gains: &[impl AsRef<[W]>]) -> Assignment<W> {
    assign(gains, Ord::max)
}

/// Rows paired with columns.
#[derive(Clone, Debug)]
pub struct Assignment<W> {
    pairs: Vec<(usize, usize)>,
    total: Total<W>,
}

impl<W: Integer> Assignment<W> {
    /// The pairs `(row, column)`, by rising row, in O(1).
    pub fn pairs(&self) -> &[(usize, usize)] {
        &self.pairs
    }

    /// The sum of the chosen entries, in O(1).
    ///
    /// # Panics
    ///
    /// If it does not fit `W`.
    #[track_caller]
    pub fn value(&self) -> W {
        self.total.fitting().expect("the total does not fit its type")
    }

    /// Another name for [`value`](Self::value).
    #[track_caller]
    pub fn total(&self) -> W {
        self.value()
    }
}

#[track_caller]
fn assign<W: Integer>(matrix: &[impl AsRef<[W]>], better: impl Fn(W, W) -> W) -> Assignment<W> {
    let (height, width) = (matrix.len(), matrix.first().map_or(0, |row| row.as_ref().len()));
    assert!(matrix.iter().all(|row| row.as_ref().len() == width), "the rows differ in length");
    let entries = || matrix.iter().flat_map(|row| row.as_ref()).copied();
    let ideal = entries().reduce(better).unwrap_or(W::ZERO);
    let loss = |entry: W| {
        entry.max(ideal).wrapping_i128().wrapping_sub(entry.min(ideal).wrapping_i128()) as u128
    };
    let worst = entries().map(loss).max().unwrap_or(0);
    assert!(worst < 1 << 123, "the entries are too far apart");

    let orient = |short, long| if height <= width { (short, long) } else { (long, short) };
    let entry = |(row, column): (usize, usize)| matrix[row].as_ref()[column];
    let cost = |short, long| loss(entry(orient(short, long)));
    let (short, long) = orient(height, width);
    // No price passes twice the worst loss, and no distance three times.
    let holders = if worst < 1 << 59 {
        cheapest_holders::<i64>(short, long, cost)
    } else {
        cheapest_holders::<i128>(short, long, cost)
    };
    let mut pairs: Vec<_> = (0..long).filter_map(|k| Some(orient(holders[k]?, k))).collect();
    pairs.sort_unstable();
    let total = pairs.iter().fold(Total::NOTHING, |total, &pair| total.with_term(entry(pair)));
    Assignment { pairs, total }
}

/// The row that holds each column, for `height <= width`.
fn cheapest_holders<T: Integer>(
    height: usize,
    width: usize,
    cost: impl Fn(usize, usize) -> u128,
) -> Vec<Option<usize>> {
    // Costs are doubled, and a held column's price is 1 more. So a tie goes to a free column,
    // which ends the search at once where many costs are equal.
    let costs: Vec<Vec<T>> = (0..height)
        .map(|row| (0..width).map(|k| T::wrapping_from(2 * cost(row, k) as i128)).collect())
        .collect();
    let mut prices = vec![T::ZERO; width];
    let mut holders: Vec<Option<usize>> = vec![None; width];
    let mut column_of = vec![None; height];
    let (mut distances, mut movers) = (vec![T::MAX; width], vec![0; width]);
    let mut settled = Vec::new();
    for newcomer in 0..height {
        distances.fill(T::MAX);
        let (mut row, mut base) = (newcomer, T::ZERO);
        let end = loop {
            let column =
                relax_columns(row, base, &costs[row], &prices, &mut distances, &mut movers);
            let Some(holder) = holders[column] else { break column };
            let distance = std::mem::replace(&mut distances[column], T::wrapping_from(SETTLED));
            settled.push((column, distance));
            (row, base) = (holder, distance - costs[holder][column] - prices[column]);
        };
        for (column, distance) in settled.drain(..) {
            prices[column] += distances[end] + T::ONE - distance;
        }
        prices[end] = T::ONE;
        let mut vacant = Some(end);
        while let Some(column) = vacant {
            holders[column] = Some(movers[column]);
            vacant = column_of[movers[column]].replace(column);
        }
    }
    holders
}
