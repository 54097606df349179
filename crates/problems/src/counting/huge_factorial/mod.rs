mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "huge-factorial",
    templates: &["huge-factorial"],
    judges: &[Judge {
        alias: Some("lc-factorial"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 5 and n < 998244353.", zh: "1 ≤ T ≤ 5，n < 998244353。"
        },
        generator: generator::generate,
    }],
    ..folder!()
};
