mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::geometry::pairs;
use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "farthest-pair",
    templates: &["rotating-calipers", "convex-hull"],
    judges: &[Judge {
        alias: Some("lc-furthest_pair"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 10^5, and at most 5·10^5 points in all.",
            zh: "1 ≤ T ≤ 10^5，总点数不超过 5·10^5。",
        },
        generator: generator::generate,
    }],
    checker: Some(pairs::check),
    ..folder!()
};
