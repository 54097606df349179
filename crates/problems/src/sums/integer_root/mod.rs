mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "integer-root",
    templates: &["integer-roots"],
    judges: &[Judge {
        alias: Some("lc-kth_root_integer"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 5 · 10^5 and k ≤ 64.", zh: "1 ≤ T ≤ 5 · 10^5，k ≤ 64。"
        },
        generator: generator::generate,
    }],
    chinese: &[("degree of the root", "开方次数")],
    ..folder!()
};
