mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "kth-root-mod",
    templates: &["kth-root-mod"],
    judges: &[Judge {
        alias: Some("lc-kth_root_mod"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 5000, k ≤ 10^9 and y < p ≤ 10^9.",
            zh: "1 ≤ T ≤ 5000，k ≤ 10^9，y < p ≤ 10^9。",
        },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    chinese: &[("degree", "次数")],
    ..folder!()
};
