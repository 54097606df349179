//! The lightest trees that follow directions or join only some vertices, and the number of trees.

mod arborescence;
mod edge_heaps;
mod matrix_tree;
mod steiner_tree;

pub use arborescence::{Arborescence, min_arborescence};
pub use matrix_tree::{
    arborescence_count, spanning_tree_count, weighted_arborescence_count,
    weighted_spanning_tree_count,
};
pub use steiner_tree::steiner_tree;
