mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "nearest-fractions",
    templates: &["fraction-search", "stern-brocot-tree"],
    judges: &[Judge {
        alias: Some("lc-rational_approximation"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 10^5 and n, x, y ≤ 10^9.",
            zh: "1 ≤ T ≤ 10^5，n, x, y ≤ 10^9。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
