mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "big-divide",
    templates: &["big-division", "big-int"],
    judges: &[Judge {
        alias: Some("lc-division_of_big_integers"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 2·10^6 and a, b ≤ 10^2000000, with no signs or leading zeros, and at most 4000002 digits in all the numbers.",
            zh: "1 ≤ T ≤ 2·10^6，a, b ≤ 10^2000000，没有符号和前导零，所有数的总位数不超过 4000002。",
        },
        generator: generator::generate,
    }],
    chinese: &[
        ("the dividend must not be negative", "被除数不能是负数"),
        ("the divisor must be positive", "除数必须是正数"),
    ],
    ..folder!()
};
