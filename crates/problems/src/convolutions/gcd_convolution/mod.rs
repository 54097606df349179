mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "gcd-convolution",
    templates: &["divisor-transform"],
    judges: &[Judge {
        alias: Some("lc-gcd_convolution"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 10^6.", zh: "1 ≤ n ≤ 10^6。" },
        generator: generator::generate,
    }],
    ..folder!()
};
