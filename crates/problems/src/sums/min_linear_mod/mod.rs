mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "min-linear-mod",
    templates: &["linear-mod-minimum"],
    judges: &[Judge {
        alias: Some("lc-min_of_mod_of_linear"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 10^5, n, m ≤ 10^9 and 0 ≤ a, b < m.",
            zh: "1 ≤ T ≤ 10^5，n, m ≤ 10^9，0 ≤ a, b < m。",
        },
        generator: generator::generate,
    }],
    chinese: &[("term count", "项数"), ("slope", "斜率"), ("offset", "截距")],
    ..folder!()
};
