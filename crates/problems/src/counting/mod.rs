//! Combinatorics.

#[cfg(test)]
mod brute;
mod generators;

mod binomials_any_mod;
mod huge_factorial;
mod stirling_first;
mod stirling_second;
mod bell_numbers;
mod bernoulli_numbers;
mod partition_numbers;
mod subset_sum_counts;
mod distinct_subsequences;
mod counting_spanning_trees;
mod counting_arborescences;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "counting",
    title: Text { en: "Combinatorics", zh: "组合计数" },
    modules: &["math", "dp", "graph"],
    problems: problems!("counting"),
    chinese: &[],
};
