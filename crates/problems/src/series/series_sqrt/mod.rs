mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "series-sqrt",
    templates: &["series-sqrt", "series-inverse"],
    judges: &[Judge {
        alias: Some("lc-sqrt_of_formal_power_series"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n ≤ 500,000.", zh: "1 ≤ n ≤ 500000。" },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    chinese: &[
        ("the series has a square root", "这个幂级数有平方根"),
        ("the square has {} at x^{}, not {}", "平方的 x^{1} 项系数是 {0}，而不是 {2}"),
    ],
    ..folder!()
};
