mod checker;
mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "primitive-root",
    templates: &["primitive-root", "euler-totient"],
    judges: &[Judge {
        alias: Some("lc-primitive_root"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ q ≤ 100, and each modulus is a prime up to 10^18.",
            zh: "1 ≤ q ≤ 100，每个模数都是不超过 10^18 的素数。",
        },
        generator: generator::generate,
    }],
    checker: Some(checker::check),
    chinese: &[("{} is not a primitive root modulo {}", "{} 不是模 {} 的原根")],
    ..folder!()
};
