mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "polynomial-division",
    templates: &["polynomial-division", "series-inverse"],
    judges: &[Judge {
        alias: Some("lc-division_of_polynomials"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ n, m ≤ 500,000, and the leading coefficient of f is not 0 either.",
            zh: "1 ≤ n, m ≤ 500000，f 的最高次项系数也不为 0。",
        },
        generator: generator::generate,
    }],
    chinese: &[("leading coefficient", "最高次项系数")],
    ..folder!()
};
