mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "determinant-any-mod",
    templates: &["determinant", "dyn-mod-int"],
    judges: &[Judge {
        alias: Some("lc-matrix_det_arbitrary_mod"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "0 ≤ n ≤ 500 and 2 ≤ m ≤ 10^9.", zh: "0 ≤ n ≤ 500，2 ≤ m ≤ 10^9。"
        },
        generator: generator::generate,
    }],
    ..folder!()
};
