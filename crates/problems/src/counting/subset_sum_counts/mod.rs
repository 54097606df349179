mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "subset-sum-counts",
    templates: &["subset-sum-counts"],
    judges: &[Judge {
        alias: Some("lc-sharp_p_subset_sum"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ n ≤ 10^6, T ≤ 5·10^5, and weights are from 1 to T.",
            zh: "1 ≤ n ≤ 10^6，T ≤ 5·10^5，重量在 1 到 T 之间。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
