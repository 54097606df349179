mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "binomials-any-mod",
    templates: &["lucas", "dyn-mod-int"],
    judges: &[Judge {
        alias: Some("lc-binomial_coefficient"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 2·10^5, m ≤ 10^6 and k ≤ n.",
            zh: "1 ≤ T ≤ 2·10^5，m ≤ 10^6，k ≤ n。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
