//! Polynomials and formal power series.

#[cfg(test)]
pub(crate) mod by_hand;
mod coefficients;

mod polynomial_product;
mod series_inverse;
mod polynomial_division;
mod series_log;
mod series_exp;
mod series_power;
mod series_sqrt;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "series",
    title: Text { en: "Formal power series", zh: "形式幂级数" },
    modules: &["poly"],
    problems: problems!("series"),
    chinese: &[("constant term", "常数项")],
};
