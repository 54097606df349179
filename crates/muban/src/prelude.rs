//! What a contest solution usually needs, in one `use` line.
//!
//! ```no_run
//! use muban::prelude::*;
//!
//! fn main() {
//!     input! { n: usize, a: [i64; n] }
//!     outln!(a.iter().sum::<i64>());
//! }
//! ```
//!
//! No name here clashes with one of `std::{cmp, collections, ops}`, and a program's own names go
//! first. So the action that adds is `algebra::Add`, and no trait gives methods to a type of `std`.

pub use crate::io::input_macros::is_stdin_empty;
pub use crate::io::layouts::{Grid, Joined, Lines, OrElse, Text, Words, YesNo};
pub use crate::io::markers::{Bytes, Chars, Isize1, Usize1};
pub use crate::io::output_macros::flush;
pub use crate::{ask, chmax, chmin, debug, input, out, outln, read_value};

// proconio's other names. Our one reader is both fast and interactive.
pub use crate::{input as input_interactive, read_value as read_value_interactive};
pub use crate::{input as input_once, read_value as read_value_once};

pub use crate::{
    algebra, dp, game, geometry, graph, io, linear, math, poly, string, structure, tree, util,
};

pub use crate::algebra::{Action, Affine, Assign, Gcd, Max, Min, Monoid, Product, Sum, Xor};
pub use crate::dp::{edit_distance, knapsack, lcs, lis, lis_length};
pub use crate::geometry::{Point, convex_hull};
pub use crate::graph::{
    Graph, KING_MOVES, KNIGHT_MOVES, MaxFlow, MinCostFlow, SIDE_MOVES, TwoSat, bfs, dijkstra,
    floyd, grid_bfs, shortest_path, strong_components, topological_order, zero_one_bfs,
};
pub use crate::io::{Fixed, Reader, Writer};
pub use crate::linear::{BitMatrix, Matrix, XorBasis};
pub use crate::math::{
    Binomials, DynModInt, LinearSieve, Mod998244353, Mod1000000007, ModInt, crt, divisors,
    extended_gcd, factorize, floor_sum, gcd, inverse_mod, is_prime, isqrt, lcm, pow_mod,
    primes_up_to, quotient_blocks, totient,
};
pub use crate::poly::{Poly, convolution};
pub use crate::string::{
    AhoCorasick, HashedText, SuffixAutomaton, Trie, lcp_array, occurrences, suffix_array, z_array,
};
pub use crate::structure::{
    BinaryTrie, DualTree, Fenwick, IntSet, IntervalMap, LazyTree, LiChaoTree, Multiset,
    OrderedMultiset, OrderedSet, PersistentTree, RollbackUnionFind, SegmentTree, SparseTable,
    UnionFind, WaveletMatrix, WeightedUnionFind,
};
pub use crate::tree::{HeavyPaths, LazyPathFolds, Lca, LinkCutTree, PathFolds, RootedTree, reroot};
pub use crate::util::{
    BitSet, Compression, FastMap, FastNew, FastSet, GridSums, PrefixSums, Rng, chmax, chmin,
    first_true, inversion_count, last_true, neighbors, neighbors_with, next_permutation, recurse,
    recurse_with, with_stack,
};

pub use std::cmp::{Reverse, max, min};
pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
pub use std::mem::{swap, take};
