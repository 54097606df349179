mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "counting-arborescences",
    templates: &["matrix-tree"],
    judges: &[Judge {
        alias: Some("lc-counting_spanning_tree_directed"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "n ≤ 500 and m ≤ 5·10^5.", zh: "n ≤ 500，m ≤ 5·10^5。" },
        generator: |choices, out| {
            super::generators::multigraph(
                choices,
                out,
                true,
                solution::MAX_VERTICES,
                solution::MAX_EDGES,
            )
        },
    }],
    ..folder!()
};
