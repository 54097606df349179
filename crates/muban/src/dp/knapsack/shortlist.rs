//! Thins out the items of a small knapsack: only W / w of weight w fit, so only the best W / w
//! matter. That leaves O(W log W) items, besides those that weigh nothing.

use crate::Integer;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Items that give the same best value as `items`, for each weight up to `capacity`.
pub(super) fn shortlist<V: Integer>(items: &[(usize, V)], capacity: usize) -> Vec<(usize, V)> {
    let mut best = vec![BinaryHeap::new(); capacity + 1];
    for &(weight, value) in items.iter().filter(|item| item.0 <= capacity) {
        let kept = &mut best[weight];
        if kept.len() * weight + weight <= capacity {
            kept.push(Reverse(value));
        } else if let Some(mut worst) = kept.peek_mut().filter(|worst| worst.0 < value) {
            *worst = Reverse(value);
        }
    }
    let kept = best.into_iter().enumerate();
    kept.flat_map(|(weight, kept)| kept.into_iter().map(move |value| (weight, value.0))).collect()
}
