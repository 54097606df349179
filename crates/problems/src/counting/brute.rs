//! What the brute forces and validators of the counting problems share.

use crate::testing::Tokens;

pub(super) const MODULUS: u64 = 998_244_353;

pub(super) fn residues(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| format!("{} ", number % MODULUS)).collect()
}

pub(super) fn inverse(n: u64) -> u64 {
    if n == 1 { 1 } else { (MODULUS - MODULUS / n) * inverse(MODULUS % n) % MODULUS }
}

/// For each number of groups, the ways to split `things` things: each joins a group or starts one.
pub(super) fn groupings(things: usize) -> Vec<u64> {
    (0..things).fold(vec![1], |ways, _| {
        let mut next = vec![0; ways.len() + 1];
        for (groups, &count) in ways.iter().enumerate() {
            next[groups] = (next[groups] + groups as u64 * count) % MODULUS;
            next[groups + 1] = count;
        }
        next
    })
}

pub(super) fn validate_last_index(input: &mut Tokens, _: &str) {
    input.within(0..=500_000);
}

/// Gives each vertex but the root every parent in turn, unless there are too many choices.
pub(super) fn trees(input: &mut Tokens, directed: bool) -> Option<String> {
    let (n, m): (usize, usize) = (input.read(), input.read());
    let root = if directed { input.read() } else { n - 1 };
    let mut options = vec![vec![]; n];
    for _ in 0..m {
        let (from, to): (usize, usize) = (input.read(), input.read());
        options[to].push(from);
        options[from].extend((!directed).then_some(to));
    }
    options[root] = vec![root];
    let choices: usize = options.iter().map(Vec::len).product();
    let is_tree = |&(mut choice): &usize| {
        let mut parents = Vec::with_capacity(n);
        for list in &options {
            parents.push(list[choice % list.len()]);
            choice /= list.len();
        }
        (0..n).all(|vertex| (0..n).fold(vertex, |at, _| parents[at]) == root)
    };
    (choices <= 10_000).then(|| (0..choices).filter(is_tree).count().to_string())
}

pub(super) fn validate_graph(input: &mut Tokens, directed: bool) {
    let (n, m): (usize, usize) = (input.within(1..=500), input.within(0..=500_000));
    input.vec_within(2 * m + usize::from(directed), 0..n);
}
