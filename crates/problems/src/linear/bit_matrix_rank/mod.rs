mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "bit-matrix-rank",
    templates: &["xor-elimination", "bit-matrix"],
    judges: &[Judge {
        alias: Some("lc-matrix_rank_mod_2"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "n, m and n · m are at most 2^24.",
            zh: "n、m 和 n · m 都不超过 2^24。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
