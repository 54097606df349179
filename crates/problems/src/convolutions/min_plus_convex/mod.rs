mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "min-plus-convex",
    templates: &["min-plus-convolution"],
    judges: &[Judge {
        alias: Some("lc-min_plus_convolution_convex_convex"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n, m ≤ 2^19.", zh: "1 ≤ n, m ≤ 2^19。" },
        generator: generator::generate,
    }],
    ..folder!()
};
