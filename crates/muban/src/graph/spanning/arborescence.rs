//! Minimum arborescence
//!
//! Chooses the lightest set of directed edges by which a root reaches every vertex.
//!
//! # Idea
//!
//! Each vertex but the root needs one edge in, so taking the same amount off all the edges into it
//! changes no choice. Let it choose its lightest, and take that weight off. If the chosen edges form
//! no cycle they are the answer. A cycle now weighs nothing, and some best answer has all its edges
//! but one, so it shrinks to one vertex that chooses again (Chu, Liu and Edmonds). Tarjan's version
//! keeps the edges into each vertex in a heap, and merges the heaps of a cycle.
//!
//! Cycles open again from the last to the first. The edge into a cycle displaces the choice of the
//! vertex that it enters, and of every smaller cycle round that vertex.
//!
//! # Cost
//!
//! O(n + m log m) time and O(n + m) memory.

use super::edge_heaps::{EMPTY, EdgeHeaps};
use crate::Integer;
use crate::graph::leaders::leader;
use crate::graph::weight::Arithmetic;
use crate::graph::{Edge, Graph, Total};

const NONE: u32 = u32::MAX;

/// The lightest tree whose edges lead from `root` to every vertex, or `None` if some vertex cannot
/// be reached. Weights may be negative. It costs O(n + m log m).
///
/// # Panics
///
/// If the graph is undirected, `root` is not a vertex, or two weights differ by 2^64 or more.
///
/// # Examples
///
/// ```
/// use muban::graph::{self, Graph};
///
/// // Entering the cycle of 1 and 2 by the dearer edge saves more inside it.
/// let pipes = Graph::directed(3, [(0, 1, 5), (0, 2, 6), (1, 2, 4), (2, 1, 1)]);
/// let tree = graph::min_arborescence(&pipes, 0).unwrap();
/// assert_eq!((tree.value(), tree.parent(1), tree.parent_edge(2)), (7, Some(2), Some(1)));
/// assert!(graph::min_arborescence(&pipes, 1).is_none());
/// ```
#[track_caller]
pub fn min_arborescence<W: Integer>(graph: &Graph<W>, root: usize) -> Option<Arborescence<W>> {
    assert!(graph.is_directed(), "an arborescence needs a directed graph");
    graph.check_vertex(root);
    let (n, edges) = (graph.vertex_count(), graph.edges());
    if edges.len() < n - 1 {
        return None;
    }
    let weights = edges.iter().map(|edge| edge.weight.ordinal());
    let least = weights.clone().min().unwrap_or(0);
    assert!(
        weights.clone().all(|weight| (weight - least) >> 64 == 0),
        "the weights differ too much"
    );
    let heaps = EdgeHeaps::new(weights.map(|weight| (weight - least) as u64));
    let mut groups = shrink_cycles(n, edges, root, heaps)?;

    let mut tree = Arborescence { ways_in: vec![None; n], total: Total::NOTHING };
    for group in (0..groups.len()).rev() {
        let chosen = groups[group].chosen;
        let Some(edge) = edges.get(chosen as usize) else { continue };
        tree.ways_in[edge.to as usize] = Some((edge.from, chosen));
        tree.total = tree.total.with_term(edge.weight);
        let mut inner = edge.to as usize;
        while inner != group {
            groups[inner].chosen = NONE;
            inner = groups[inner].cycle as usize;
        }
    }
    Some(tree)
}

/// The result of [`min_arborescence`].
#[derive(Clone, Debug)]
pub struct Arborescence<W> {
    /// Each vertex's parent, and the edge from it.
    ways_in: Vec<Option<(u32, u32)>>,
    total: Total<W>,
}

impl<W: Integer> Arborescence<W> {
    /// The sum of the weights, in O(1).
    ///
    /// # Panics
    ///
    /// If it does not fit `W`.
    #[track_caller]
    pub fn value(&self) -> W {
        self.total.fitting().expect("the weight of the tree does not fit its type")
    }

    /// The parent of `vertex`, or `None` for the root, in O(1).
    #[track_caller]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.way_in(vertex).map(|(parent, _)| parent as usize)
    }

    /// The [`parent`](Self::parent) of every vertex in order, in O(1) each.
    pub fn parents(&self) -> impl ExactSizeIterator<Item = Option<usize>> + '_ {
        (0..self.ways_in.len()).map(move |vertex| self.parent(vertex))
    }

    /// The index of the edge into `vertex`, or `None` for the root, in O(1).
    #[track_caller]
    pub fn parent_edge(&self, vertex: usize) -> Option<usize> {
        self.way_in(vertex).map(|(_, edge)| edge as usize)
    }

    #[track_caller]
    fn way_in(&self, vertex: usize) -> Option<(u32, u32)> {
        let count = self.ways_in.len();
        assert!(vertex < count, "vertex {} is outside 0..{}", vertex, count);
        self.ways_in[vertex]
    }
}

/// A vertex, or a shrunken cycle of groups.
#[derive(Clone, Copy)]
struct Group {
    /// The edges into it that have not been tried.
    heap: u32,
    chosen: u32,
    /// The group that it has become a part of.
    cycle: u32,
    /// Where the walk that came to it began.
    walk: u32,
}

/// The vertices, then the cycles in the order in which they shrink.
fn shrink_cycles<W: Copy>(
    vertex_count: usize,
    edges: &[Edge<W>],
    root: usize,
    mut heaps: EdgeHeaps,
) -> Option<Vec<Group>> {
    const FRESH: Group = Group { heap: EMPTY, chosen: NONE, cycle: NONE, walk: NONE };

    let mut groups = vec![FRESH; vertex_count];
    for (index, edge) in edges.iter().enumerate() {
        let heap = &mut groups[edge.to as usize].heap;
        *heap = heaps.merge(*heap, index as u32);
    }
    groups[root].walk = root as u32;
    let mut outermost: Vec<u32> = (0..vertex_count as u32).collect();
    for start in 0..vertex_count as u32 {
        // Walks back along chosen edges, until it meets an earlier walk.
        let mut at = start;
        while groups[at as usize].walk == NONE {
            let (group, mut from) = (&mut groups[at as usize], at);
            group.walk = start;
            while from == at {
                group.chosen = group.heap;
                from = leader(&mut outermost, edges.get(group.chosen as usize)?.from);
                group.heap = heaps.pop(group.heap);
            }
            if groups[from as usize].walk == start {
                let (cycle, mut heap) = (groups.len() as u32, EMPTY);
                outermost.push(cycle);
                while from != cycle {
                    let member = &mut groups[from as usize];
                    (member.cycle, outermost[from as usize]) = (cycle, cycle);
                    heap = heaps.merge(heap, member.heap);
                    from = leader(&mut outermost, edges[member.chosen as usize].from);
                }
                groups.push(Group { heap, ..FRESH });
            }
            at = from;
        }
    }
    Some(groups)
}
