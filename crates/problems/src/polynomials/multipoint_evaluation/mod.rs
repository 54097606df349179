mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "multipoint-evaluation",
    templates: &["multipoint-evaluation"],
    judges: &[Judge {
        alias: Some("lc-multipoint_evaluation"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ n, m ≤ 2^17, and the last coefficient is not 0.",
            zh: "1 ≤ n, m ≤ 2^17，最高次项系数不为 0。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
