use crate::subsets::subsets;
use crate::support::{for_seeds, random_edges};
use crate::{Mint, for_moduli};
use muban::graph::{self, Graph};

type Edge = (usize, usize, i64);

/// The products of the weights of the sets of n - 1 edges by which `root` reaches every vertex.
fn trees(n: usize, edges: &[Edge], root: usize, both_ways: bool) -> Vec<i64> {
    let spans = |set: &Vec<Edge>| {
        let mut reached = 1u32 << root;
        for &(from, to, _) in set.iter().cycle().take(n * n) {
            if reached >> from & 1 == 1 || both_ways && reached >> to & 1 == 1 {
                reached |= 1 << from | 1 << to;
            }
        }
        reached.count_ones() as usize == n
    };
    let trees = subsets(edges).filter(|set| set.len() == n - 1).filter(spans);
    trees.map(|set| set.iter().map(|edge| edge.2).product()).collect()
}

#[test]
fn trees_are_counted_as_by_trying_every_set_of_edges() {
    for_seeds(300, |rng| {
        let n = rng.int(1..=5);
        let (edges, root) = (random_edges(rng, n, 10, -9..=9), rng.int(0..n));
        let (two_way, one_way) = (trees(n, &edges, root, true), trees(n, &edges, root, false));
        let (undirected, directed) = (Graph::undirected(n, &edges), Graph::directed(n, &edges));
        for_moduli(|modulus| {
            let counts: [Mint; 4] = [
                graph::spanning_tree_count(&undirected),
                graph::weighted_spanning_tree_count(&undirected),
                graph::arborescence_count(&directed, root),
                graph::weighted_arborescence_count(&directed, root),
            ];
            let expected = [&two_way, &one_way].map(|it| [it.len() as i64, it.iter().sum()]);
            for (count, expected) in counts.iter().zip(expected.concat()) {
                assert_eq!(count.value() as i64, expected.rem_euclid(modulus as i64));
            }
        });
    });
}

#[test]
fn a_complete_graph_with_residues_for_weights_follows_cayleys_formula() {
    for_moduli(|_| {
        let (n, weight) = (70, Mint::new(-11));
        let edges = (0..n).flat_map(|a| (0..a).map(move |b| (a, b, weight)));
        let count: Mint = graph::weighted_spanning_tree_count(&Graph::undirected(n, edges));
        assert_eq!(count, Mint::new(n).pow(68) * weight.pow(69));
    });
}

#[test]
fn no_vertices_or_too_few_edges_give_no_tree() {
    Mint::set_modulus(7);
    for n in [0, 2, 1_000_000] {
        assert_eq!(
            graph::spanning_tree_count::<Mint>(&Graph::<i64>::empty_undirected(n)).value(),
            0
        );
    }
}

#[test]
#[should_panic(expected = "a spanning tree needs an undirected graph")]
fn spanning_trees_refuse_a_directed_graph() {
    graph::spanning_tree_count::<Mint>(&Graph::<i64>::empty_directed(1));
}

#[test]
#[should_panic(expected = "an arborescence needs a directed graph")]
fn arborescences_refuse_an_undirected_graph() {
    graph::arborescence_count::<Mint>(&Graph::<i64>::empty_undirected(1), 0);
}

#[test]
#[should_panic(expected = "vertex 2 is outside 0..2")]
fn the_root_must_be_a_vertex() {
    graph::arborescence_count::<Mint>(&Graph::<i64>::empty_directed(2), 2);
}
