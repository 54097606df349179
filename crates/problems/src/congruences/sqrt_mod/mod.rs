mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "sqrt-mod",
    templates: &["sqrt-mod"],
    judges: &[Judge {
        alias: Some("lc-sqrt_mod"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 10^5 and y < p ≤ 10^9.", zh: "1 ≤ T ≤ 10^5，y < p ≤ 10^9。"
        },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    ..folder!()
};
