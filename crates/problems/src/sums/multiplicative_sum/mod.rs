mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "multiplicative-sum",
    templates: &["min25-sieve", "prime-counting"],
    judges: &[Judge {
        alias: Some("lc-sum_of_multiplicative_function"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 10^4 and 1 ≤ n ≤ 10^11. If T > 1, then T · √n ≤ 10^5.",
            zh: "1 ≤ T ≤ 10^4，1 ≤ n ≤ 10^11。T > 1 时，T · √n ≤ 10^5。",
        },
        generator: generator::generate,
    }],
    chinese: &[(
        "the square roots of the bounds add up to more than {}",
        "各组上界的平方根之和超过了 {}",
    )],
    ..folder!()
};
