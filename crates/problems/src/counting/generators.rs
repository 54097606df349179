//! The inputs that several counting problems share.

use crate::random::{Choices, GraphRules};
use muban::io::Writer;

/// Prints the index of the last number of a sequence or a row.
pub(super) fn last_index(choices: &mut Choices, out: &mut Writer, wide: usize) {
    out.line(choices.size(0..=choices.limit(500_000, wide)));
}

/// Prints a graph that mostly has spanning trees, with a root if it is directed.
pub(super) fn multigraph(
    choices: &mut Choices,
    out: &mut Writer,
    directed: bool,
    wide_vertices: usize,
    wide_edges: usize,
) {
    let n = choices.size(1..=choices.limit(500, wide_vertices));
    let most = choices.limit(500_000, wide_edges);
    let rules = GraphRules {
        edges: 0..=if choices.chance(0.8) { most } else { n },
        directed,
        self_loops: true,
        parallel_edges: true,
        connected: choices.chance(0.8),
    };
    let (edges, names) = (choices.graph(n, &rules, |_| ()), choices.permutation(n));
    out.words([n, edges.len()].into_iter().chain(directed.then_some(names[0])));
    out.lines(edges.iter().map(|&(from, to, ())| (names[from], names[to])));
}
