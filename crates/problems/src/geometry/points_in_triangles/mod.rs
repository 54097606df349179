mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "points-in-triangles",
    templates: &["points-in-triangles", "orientation"],
    judges: &[Judge {
        alias: Some("lc-count_points_in_triangle"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ n, m ≤ 500 and 1 ≤ q ≤ 10^6.",
            zh: "1 ≤ n, m ≤ 500，1 ≤ q ≤ 10^6。",
        },
        generator: generator::generate,
    }],
    chinese: &[("corner", "顶点的编号")],
    ..folder!()
};
