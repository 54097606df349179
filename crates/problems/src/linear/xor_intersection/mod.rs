mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "xor-intersection",
    templates: &["xor-basis"],
    judges: &[Judge {
        alias: Some("lc-intersection_of_f2_vector_spaces"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "T ≤ 10^5. A list has at most 30 numbers, below 2^30 and independent under xor.",
            zh: "T ≤ 10^5。每个序列至多有 30 个数，都小于 2^30，且在异或意义下线性无关。",
        },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    chinese: &[
        ("dimension", "维数"),
        ("list {} cannot make {}", "第 {} 个序列异或不出 {}"),
        ("{} is 0 or an xor of the numbers before it", "{} 是 0，或能由它前面的数异或得到"),
    ],
    ..folder!()
};
