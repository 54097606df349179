mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "matrix-product",
    templates: &["matrix", "mod-int"],
    judges: &[Judge {
        alias: Some("lc-matrix_product"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n, m, k ≤ 1024.", zh: "1 ≤ n, m, k ≤ 1024。" },
        generator: generator::generate,
    }],
    listing: Some(include_str!("listing.cpp")),
    chinese: &[("entry", "矩阵元素")],
    ..folder!()
};
