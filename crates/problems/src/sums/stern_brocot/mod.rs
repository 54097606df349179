mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "stern-brocot",
    templates: &["stern-brocot-tree", "continued-fractions"],
    judges: &[Judge {
        alias: Some("lc-stern_brocot_tree"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 10^5. Fractions are in lowest terms with parts up to 10^9, those that \
                 a path leads to included, and the letters of a path alternate. 1 ≤ d ≤ 10^9.",
            zh: "1 ≤ T ≤ 10^5。分数（包括路径到达的分数）都是最简分数，分子分母不超过 10^9；路径中的字母交替出现。1 ≤ d ≤ 10^9。",
        },
        generator: generator::generate,
    }],
    chinese: &[
        ("depth", "深度"),
        ("run count", "段数"),
        ("run length", "一段的步数"),
        ("a step is `L` or `R`", "方向只能是 `L` 或 `R`"),
        (
            "a query is ENCODE_PATH, DECODE_PATH, LCA, ANCESTOR or RANGE",
            "询问只能是 ENCODE_PATH、DECODE_PATH、LCA、ANCESTOR 或 RANGE",
        ),
        (
            "the path leads to a numerator or denominator above {}",
            "这条路径到达的分数，分子或分母超过了 {}",
        ),
    ],
    ..folder!()
};
