//! The catalogue: for each problem, the solution that a user could submit, its statement and
//! sample, its judges' limits, a generator, and a checker where several answers are right.

mod checking;
mod chinese;
mod language;
mod problem;
mod random;
#[cfg(test)]
mod testing;
mod topic;

mod basics;
mod sorting;
mod containers;
mod simulation;
mod binary_trees;
mod search;
mod greedy;
mod paths;
mod games;
mod components;
mod flows;
mod subgraphs;
mod trees;
mod structures;
mod dp;
mod strings;
mod math;
mod congruences;
mod sums;
mod counting;
mod linear;
mod series;
mod polynomials;
mod convolutions;
mod geometry;

pub use checking::Rejection;
pub use language::{Language, Text};
pub use problem::{Judge, Problem, Sample};
pub use random::{Choices, Recipe, Scale, Trace};
pub use topic::Topic;

/// Every topic, in the order of the handbook.
pub static TOPICS: &[Topic] = &[
    basics::TOPIC,
    sorting::TOPIC,
    containers::TOPIC,
    simulation::TOPIC,
    binary_trees::TOPIC,
    search::TOPIC,
    greedy::TOPIC,
    paths::TOPIC,
    games::TOPIC,
    components::TOPIC,
    flows::TOPIC,
    subgraphs::TOPIC,
    trees::TOPIC,
    structures::TOPIC,
    dp::TOPIC,
    strings::TOPIC,
    math::TOPIC,
    congruences::TOPIC,
    sums::TOPIC,
    counting::TOPIC,
    linear::TOPIC,
    series::TOPIC,
    polynomials::TOPIC,
    convolutions::TOPIC,
    geometry::TOPIC,
];

/// Every problem, topic by topic.
pub fn all() -> impl Iterator<Item = &'static Problem> {
    TOPICS.iter().flat_map(|topic| topic.problems)
}

/// The problem with this name or alias, in any letter case, and the judge that it means:
/// the alias's own, or the problem's first.
pub fn find(name: &str) -> Option<(&'static Problem, &'static Judge)> {
    let is_meant = |candidate: &str| candidate.eq_ignore_ascii_case(name);
    all().find_map(|problem| {
        let mut judges = problem.judges.iter();
        let judge =
            judges.find(|judge| is_meant(problem.name) || judge.alias.is_some_and(is_meant));
        Some((problem, judge?))
    })
}
