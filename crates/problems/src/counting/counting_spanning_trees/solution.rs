//! Counting Spanning Trees (Undirected) (Library Checker).

use muban::graph::{self, Graph};
use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;

pub const MAX_VERTICES: usize = 3000;
pub const MAX_EDGES: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("vertex count", 1..=MAX_VERTICES)?;
    let m = input.int("edge count", 0..=MAX_EDGES)?;
    let graph = Graph::undirected(n, input.edges(m, 0..n)?);
    out.line(graph::spanning_tree_count::<Mint>(&graph));
    Ok(())
}
