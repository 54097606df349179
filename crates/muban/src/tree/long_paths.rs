//! Counts paths by length with the long-path decomposition, on a tree where that is cheap.
//!
//! Each vertex keeps its subtree as a polynomial that counts vertices by depth. It takes over that
//! of its tallest child in place, and multiplies each other child's by the sum so far. A product
//! costs as much as the taller side, which is too much where many twigs hang from a long path.

use super::RootedTree;
use crate::poly::exact_convolution;
use crate::simd::vectorised;

/// Up to this length of the shorter side, a product is a plain loop.
const SHORT: usize = 256;
/// How many multiplications each vertex pays for.
const BUDGET: u64 = 1024;

/// For each k in `0..n`, the number of paths with k edges, or `None` if that would be slow.
pub(super) fn counts_by_long_paths(tree: &RootedTree) -> Option<Vec<u64>> {
    let (n, links) = (tree.vertex_count(), &tree.links);
    // The levels of each subtree, and its tallest child. Entry n stands above the roots.
    let (mut heights, mut tallest) = (vec![1u32; n + 1], vec![u32::MAX; n + 1]);
    for vertex in links.top_down().rev() {
        let parent = links.above(vertex);
        if parent < n && heights[vertex] >= heights[parent] {
            (heights[parent], tallest[parent]) = (heights[vertex] + 1, vertex as u32);
        }
    }
    let (mut starts, mut taken, mut cost) = (vec![0; n], 0, 0);
    for vertex in links.top_down() {
        let parent = links.above(vertex);
        if tallest[parent] == vertex as u32 {
            starts[vertex] = starts[parent] + 1;
        } else {
            (starts[vertex], taken) = (taken, taken + heights[vertex]);
            cost += u64::from(heights[parent]) * u64::from(heights[vertex]).min(SHORT as u64);
        }
        if cost > BUDGET * n as u64 {
            return None;
        }
    }

    // A path that only descends: a vertex ends one of each length up to its depth.
    let (mut counts, mut profiles) = (vec![0; n], vec![1u32; n]);
    tree.depths().for_each(|depth| counts[depth] += 1);
    (1..n).rev().for_each(|length| counts[length - 1] += counts[length]);
    for vertex in links.top_down().rev().filter(|&vertex| heights[vertex] > 1) {
        for child in tree.children(vertex).filter(|&child| child as u32 != tallest[vertex]) {
            // A long path is placed after the one that it hangs from.
            let (earlier, later) = profiles.split_at_mut(starts[child] as usize);
            let sum = &mut earlier[starts[vertex] as usize..][1..heights[vertex] as usize];
            let profile = &later[..heights[child] as usize];
            add_product(&mut counts[2..], sum, profile);
            sum.iter_mut().zip(profile).for_each(|(sum, count)| *sum += count);
        }
    }
    Some(counts)
}

fn add_product(counts: &mut [u64], long: &[u32], short: &[u32]) {
    if short.len() > SHORT {
        let [a, b] =
            [long, short].map(|it| it.iter().map(|&count| count.into()).collect::<Vec<u64>>());
        return counts
            .iter_mut()
            .zip(exact_convolution(&a, &b))
            .for_each(|(sum, term)| *sum += term);
    }
    vectorised(
        #[inline(always)]
        || {
            for (shift, &factor) in short.iter().enumerate() {
                for (sum, &term) in counts[shift..].iter_mut().zip(long) {
                    *sum += u64::from(term) * u64::from(factor);
                }
            }
        },
    );
}
