mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "series-composition",
    templates: &["series-composition"],
    judges: &[Judge {
        alias: Some("lc-composition_of_formal_power_series_large"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 2^17.", zh: "1 ≤ n ≤ 2^17。" },
        generator: generator::generate,
    }],
    ..folder!()
};
