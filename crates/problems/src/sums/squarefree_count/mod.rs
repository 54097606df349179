mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "squarefree-count",
    templates: &["squarefree-numbers", "du-sieve"],
    judges: &[Judge {
        alias: Some("lc-counting_squarefrees"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 10^18.", zh: "1 ≤ n ≤ 10^18。" },
        generator: generator::generate,
    }],
    ..folder!()
};
