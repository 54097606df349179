mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "bit-matrix-product",
    templates: &["bit-matrix"],
    judges: &[Judge {
        alias: Some("lc-matrix_product_mod_2"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n, m, k ≤ 4096.", zh: "1 ≤ n, m, k ≤ 4096。" },
        generator: generator::generate,
    }],
    ..folder!()
};
