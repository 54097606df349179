mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "miller-rabin",
    templates: &["miller-rabin"],
    judges: &[Judge {
        alias: Some("lc-primality_test"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ q ≤ 10^5, and numbers are from 1 to 10^18.",
            zh: "1 ≤ q ≤ 10^5，每个数在 1 到 10^18 之间。",
        },
        generator: generator::generate,
    }],
    chinese: &[("number count", "数的个数")],
    ..folder!()
};
