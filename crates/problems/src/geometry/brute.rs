//! What this topic's brute forces and validators share.

use crate::testing::Tokens;

pub(super) type Spot = (i128, i128);

/// Points, which every judge here keeps within 10^9.
pub(super) fn spots(input: &mut Tokens, count: usize) -> Vec<Spot> {
    let mut coordinate = || input.within(-1_000_000_000..=1_000_000_000);
    (0..count).map(|_| (coordinate(), coordinate())).collect()
}

/// Cases of at least `least` points each.
pub(super) fn validate_sets(input: &mut Tokens, least: usize) {
    let mut left = 500_000;
    for _ in 0..input.within(1..=100_000) {
        let n = input.within(least..=left);
        left -= spots(input, n).len();
    }
}

/// For each case, the pair whose squared distance times `sign` is least.
pub(super) fn best_pairs(input: &mut Tokens, sign: i128) -> Option<String> {
    let mut output = String::new();
    for _ in 0..input.read::<usize>() {
        let n = input.read();
        let points = spots(input, n);
        let pairs = (0..n).flat_map(|i| (0..i).map(move |j| (i, j)));
        let (i, j) = pairs.min_by_key(|&(i, j)| {
            sign * ((points[i].0 - points[j].0).pow(2) + (points[i].1 - points[j].1).pow(2))
        })?;
        output += &format!("{i} {j}\n");
    }
    Some(output)
}

/// The equation of the line from `a` to `b`, at `p`: positive on its left.
pub(super) fn side(a: Spot, b: Spot, p: Spot) -> i128 {
    (a.1 - b.1) * p.0 + (b.0 - a.0) * p.1 + a.0 * b.1 - b.0 * a.1
}

pub(super) fn is_between(a: Spot, b: Spot, p: Spot) -> bool {
    side(a, b, p) == 0 && (a.0 - p.0) * (b.0 - p.0) + (a.1 - p.1) * (b.1 - p.1) <= 0
}

/// Solves a + s(b - a) = c + t(d - c) by Cramer's rule.
pub(super) fn meet((a, b): (Spot, Spot), (c, d): (Spot, Spot)) -> bool {
    let [u, v, w] = [(a, b), (c, d), (a, c)].map(|(from, to)| (to.0 - from.0, to.1 - from.1));
    let [whole, s, t] = [(u, v), (w, v), (w, u)].map(|(p, q)| p.0 * q.1 - p.1 * q.0);
    if whole == 0 {
        return [(a, b, c), (a, b, d), (c, d, a), (c, d, b)]
            .iter()
            .any(|it| is_between(it.0, it.1, it.2));
    }
    [s, t].iter().all(|part| (0..=whole.abs()).contains(&(part * whole.signum())))
}

pub(super) fn sides(polygon: &[Spot]) -> Vec<(Spot, Spot)> {
    (0..polygon.len()).map(|at| (polygon[at], polygon[(at + 1) % polygon.len()])).collect()
}

pub(super) fn assert_simple(polygon: &[Spot]) {
    let sides = sides(polygon);
    for (at, &(a, b)) in sides.iter().enumerate() {
        let c = sides[(at + 1) % sides.len()].1;
        assert!(!is_between(a, b, c) && !is_between(b, c, a));
        let mut others = sides[..sides.len() - usize::from(at == 0)].iter().skip(at + 2);
        assert!(!others.any(|&other| meet((a, b), other)));
    }
}
