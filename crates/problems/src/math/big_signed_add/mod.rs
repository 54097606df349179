mod generator;
mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "big-signed-add",
    templates: &["big-int"],
    judges: &[Judge {
        alias: Some("lc-addition_of_big_integers"),
        time_limit_ms: 5000,
        memory_limit_mib: 1024,
        promises: Text {
            en: "1 ≤ T ≤ 2·10^5, with no plus signs or leading zeros, at most 2·10^6 digits a number, and at most 4000002 characters in all the numbers.",
            zh: "1 ≤ T ≤ 2·10^5，没有正号和前导零，每个数不超过 2·10^6 位，所有数的字符总数不超过 4000002。",
        },
        generator: generator::generate,
    }],
    listing: Some(include_str!("listing.cpp")),
    ..folder!()
};
