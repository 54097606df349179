mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "totient-sum",
    templates: &["du-sieve"],
    judges: &[Judge {
        alias: Some("lc-sum_of_totient_function"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 10^10.", zh: "1 ≤ n ≤ 10^10。" },
        generator: generator::generate,
    }],
    ..folder!()
};
