mod solution;
#[cfg(test)]
mod tests;

use crate::problem::folder;
use crate::{Judge, Problem, Text};

pub(crate) const PROBLEM: Problem = Problem {
    name: "stirling-first",
    templates: &["stirling-first"],
    judges: &[Judge {
        alias: Some("lc-stirling_number_of_the_first_kind"),
        time_limit_ms: 10000,
        memory_limit_mib: 1024,
        promises: Text { en: "n ≤ 5·10^5.", zh: "n ≤ 5·10^5。" },
        generator: |choices, out| super::generators::last_index(choices, out, solution::MAX_N),
    }],
    ..folder!()
};
