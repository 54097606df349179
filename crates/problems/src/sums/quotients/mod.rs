mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "quotients",
    templates: &["quotient-blocks"],
    judges: &[Judge {
        alias: Some("lc-enumerate_quotients"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 10^12.", zh: "1 ≤ n ≤ 10^12。" },
        generator: generator::generate,
    }],
    ..folder!()
};
