mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "xor-equations",
    templates: &["xor-elimination", "bit-matrix"],
    judges: &[Judge {
        alias: Some("lc-system_of_linear_equations_mod_2"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "1 ≤ n, m ≤ 4096.", zh: "1 ≤ n, m ≤ 4096。" },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    chinese: &[
        ("equation count", "方程个数"),
        ("unknown count", "未知数个数"),
        ("dimension", "解空间的维数"),
        ("the solution breaks equation {}", "这个特解不满足第 {} 个方程"),
        (
            "basis vector {} does not give 0 in equation {}",
            "第 {} 个基向量代入第 {} 个方程的左边，结果不是 0",
        ),
        ("the basis vectors are not independent", "这些基向量线性相关"),
    ],
    ..folder!()
};
