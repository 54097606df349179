mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "series-power",
    templates: &["series-power", "series-log-exp"],
    judges: &[Judge {
        alias: Some("lc-pow_of_formal_power_series"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ n ≤ 500,000 and k ≤ 10^18.", zh: "1 ≤ n ≤ 500000，k ≤ 10^18。"
        },
        generator: generator::generate,
    }],
    chinese: &[("exponent", "指数")],
    ..folder!()
};
