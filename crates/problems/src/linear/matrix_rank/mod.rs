mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "matrix-rank",
    templates: &["field-elimination", "mod-int"],
    judges: &[Judge {
        alias: Some("lc-matrix_rank"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "n, m and n · m are at most 250000.",
            zh: "n、m 和 n · m 都不超过 250000。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
