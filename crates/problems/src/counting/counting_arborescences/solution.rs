//! Counting Spanning Trees (Directed) (Library Checker).

use muban::graph::{self, Graph};
use muban::io::{self, Reader, Writer};
use muban::math::Mod998244353 as Mint;

pub const MAX_VERTICES: usize = 3000;
pub const MAX_EDGES: usize = 5_000_000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let n = input.int("vertex count", 1..=MAX_VERTICES)?;
    let m = input.int("edge count", 0..=MAX_EDGES)?;
    let root = input.vertex(0..n)?;
    let graph = Graph::directed(n, input.edges(m, 0..n)?);
    out.line(graph::arborescence_count::<Mint>(&graph, root));
    Ok(())
}
