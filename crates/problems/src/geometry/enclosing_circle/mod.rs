mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "enclosing-circle",
    templates: &["enclosing-circle"],
    judges: &[Judge {
        alias: Some("lc-minimum_enclosing_circle"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "2 ≤ n ≤ 10^5. The points are distinct, with coordinates of at most 10^4 in size.",
            zh: "2 ≤ n ≤ 10^5，点互不相同，坐标的绝对值不超过 10^4。",
        },
        generator: generator::generate,
    }],
    ..folder!()
};
