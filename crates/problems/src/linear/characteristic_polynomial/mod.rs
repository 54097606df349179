mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "characteristic-polynomial",
    templates: &["characteristic-polynomial", "mod-int"],
    judges: &[Judge {
        alias: Some("lc-characteristic_polynomial"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "0 ≤ n ≤ 500.", zh: "0 ≤ n ≤ 500。" },
        generator: generator::generate,
    }],
    ..folder!()
};
