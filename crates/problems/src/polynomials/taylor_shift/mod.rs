mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "taylor-shift",
    templates: &["taylor-shift"],
    judges: &[Judge {
        alias: Some("lc-polynomial_taylor_shift"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 2^19.", zh: "1 ≤ n ≤ 2^19。" },
        generator: generator::generate,
    }],
    ..folder!()
};
