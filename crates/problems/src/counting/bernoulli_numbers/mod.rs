mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "bernoulli-numbers",
    templates: &["bernoulli-numbers"],
    judges: &[Judge {
        alias: Some("lc-bernoulli_number"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "n ≤ 5·10^5.", zh: "n ≤ 5·10^5。" },
        generator: |choices, out| super::generators::last_index(choices, out, solution::MAX_N),
    }],
    ..folder!()
};
