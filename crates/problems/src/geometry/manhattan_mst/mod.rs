mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "manhattan-mst",
    templates: &["manhattan-mst"],
    judges: &[Judge {
        alias: Some("lc-manhattanmst"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "n ≤ 2·10^5, and no coordinate is negative.",
            zh: "n ≤ 2·10^5，坐标非负。",
        },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    chinese: &[
        ("least total length", "最小的总长度"),
        ("the edge {} {} closes a cycle", "边 {} {} 构成了环"),
        ("the edges add up to {}, not {}", "各边的长度之和是 {}，而不是 {}"),
    ],
    ..folder!()
};
