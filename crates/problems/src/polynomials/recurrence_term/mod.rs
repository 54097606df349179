mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "recurrence-term",
    templates: &["bostan-mori", "recurrence"],
    judges: &[Judge {
        alias: Some("lc-kth_term_of_linearly_recurrent_sequence"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ d ≤ 10^5 and k ≤ 10^18.", zh: "1 ≤ d ≤ 10^5，k ≤ 10^18。"
        },
        generator: generator::generate,
    }],
    ..folder!()
};
