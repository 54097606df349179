mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "sort-by-angle",
    templates: &["angle-sort", "orientation"],
    judges: &[Judge {
        alias: Some("lc-sort_points_by_argument"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 2·10^5.", zh: "1 ≤ n ≤ 2·10^5。" },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    chinese: &[
        ("{} is not among the points that are left", "{} 不在剩下的点中"),
        ("the next angle is that of {}, not of {}", "下一个点应与 {} 极角相同，而 {} 不是"),
    ],
    ..folder!()
};
