mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "interpolation",
    templates: &["fast-interpolation", "multipoint-evaluation"],
    judges: &[Judge {
        alias: Some("lc-polynomial_interpolation"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 2^17.", zh: "1 ≤ n ≤ 2^17。" },
        generator: generator::generate,
    }],
    chinese: &[("point {} appears twice", "横坐标 {} 出现了两次")],
    ..folder!()
};
