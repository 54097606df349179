mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "wrapping-convolution",
    templates: &["wrapping-convolution", "convolution"],
    judges: &[Judge {
        alias: Some("lc-convolution_mod_2_64"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n, m ≤ 2^19.", zh: "1 ≤ n, m ≤ 2^19。" },
        generator: generator::generate,
    }],
    ..folder!()
};
