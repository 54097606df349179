mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "xor-convolution",
    templates: &["fwt"],
    judges: &[Judge {
        alias: Some("lc-bitwise_xor_convolution"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "0 ≤ n ≤ 20.", zh: "0 ≤ n ≤ 20。" },
        generator: generator::generate,
    }],
    ..folder!()
};
