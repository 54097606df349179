mod solution;
#[cfg(test)]
mod tests;

use super::coefficients::{LARGEST, series};
use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "series-inverse",
    templates: &["series-inverse", "polynomial"],
    judges: &[Judge {
        alias: Some("lc-inv_of_formal_power_series"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 500,000.", zh: "1 ≤ n ≤ 500000。" },
        generator: |choices, out| {
            let f = series(choices, 1..=LARGEST, solution::MAX_TERMS);
            out.line(f.len()).words(f);
        },
    }],
    ..folder!()
};
