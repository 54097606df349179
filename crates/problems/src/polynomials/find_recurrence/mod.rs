mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "find-recurrence",
    templates: &["berlekamp-massey"],
    judges: &[Judge {
        alias: Some("lc-find_linear_recurrence"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text { en: "0 ≤ n ≤ 10^4.", zh: "0 ≤ n ≤ 10^4。" },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    chinese: &[(
        "the recurrence gives {} for a[{}], not {}",
        "按这个递推式，a[{1}] 等于 {0}，而不是 {2}",
    )],
    ..folder!()
};
