mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "tetration",
    templates: &["power-tower", "euler-totient"],
    judges: &[Judge {
        alias: Some("lc-tetration_mod"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 1000, and a, b and m go to 10^9.",
            zh: "1 ≤ T ≤ 1000，a、b、m 都不超过 10^9。",
        },
        generator: generator::generate,
    }],
    chinese: &[("height", "高度")],
    ..folder!()
};
