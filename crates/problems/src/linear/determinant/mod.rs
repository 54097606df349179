mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "determinant",
    templates: &["determinant", "mod-int"],
    judges: &[Judge {
        alias: Some("lc-matrix_det"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 500.", zh: "1 ≤ n ≤ 500。" },
        generator: generator::generate,
    }],
    ..folder!()
};
