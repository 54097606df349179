mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "geometric-evaluation",
    templates: &["chirp-z"],
    judges: &[Judge {
        alias: Some("lc-multipoint_evaluation_on_geometric_sequence"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n, m ≤ 2^19.", zh: "1 ≤ n, m ≤ 2^19。" },
        generator: generator::generate,
    }],
    chinese: &[("ratio", "公比")],
    ..folder!()
};
