mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "distinct-subsequences",
    templates: &["distinct-subsequences"],
    judges: &[Judge {
        alias: Some("lc-number_of_subsequences"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ n ≤ 5·10^5, and no element is negative.",
            zh: "1 ≤ n ≤ 5·10^5，元素非负。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
