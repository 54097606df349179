mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "discrete-log",
    templates: &["discrete-log"],
    judges: &[Judge {
        alias: Some("lc-discrete_logarithm_mod"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 100, and x, y < m ≤ 10^9.",
            zh: "1 ≤ T ≤ 100，x, y < m ≤ 10^9。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
