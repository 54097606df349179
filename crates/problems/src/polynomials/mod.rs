//! Evaluation, composition and recurrences.

#[cfg(test)]
mod by_hand;
mod residues;

mod multipoint_evaluation;
mod geometric_evaluation;
mod interpolation;
mod sample_shift;
mod taylor_shift;
mod series_composition;
mod compositional_inverse;
mod find_recurrence;
mod recurrence_term;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "polynomials",
    title: Text {
        en: "Evaluation, composition and recurrences", zh: "多项式求值、复合与线性递推"
    },
    modules: &["poly"],
    problems: problems!("polynomials"),
    chinese: &[
        ("point count", "点的个数"),
        ("point", "横坐标"),
        ("shift", "平移量"),
        ("constant term", "常数项"),
        ("term", "数列的项"),
        ("order of the recurrence", "递推式的阶数"),
    ],
};
