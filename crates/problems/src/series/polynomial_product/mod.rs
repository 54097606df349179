mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "polynomial-product",
    templates: &["polynomial-product", "point-values"],
    judges: &[Judge {
        alias: Some("lc-product_of_polynomial_sequence"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "n and the sum of the degrees are at most 500,000, and no leading coefficient is 0.",
            zh: "n 与次数之和都不超过 500000，最高次项系数都不为 0。",
        },
        generator: generator::generate,
    }],
    chinese: &[
        ("number of factors", "因式个数"),
        ("degree", "次数"),
        ("the degrees add up to more than {}", "次数之和超过了 {}"),
    ],
    ..folder!()
};
