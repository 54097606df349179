use super::solution::{MAX_CASES, MAX_POINTS};
use crate::geometry::scatter::point_sets;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    point_sets(choices, out, 2, (MAX_CASES, MAX_POINTS));
}
