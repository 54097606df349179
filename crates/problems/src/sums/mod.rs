//! Sums over many integers, roots and fractions.

#[cfg(test)]
mod by_hand;
mod numbers;

mod quotients;
mod prime_count;
mod totient_sum;
mod squarefree_count;
mod multiplicative_sum;
mod integer_root;
mod min_linear_mod;
mod stern_brocot;
mod nearest_fractions;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "sums",
    title: Text {
        en: "Sublinear sieves, roots and fractions", zh: "亚线性筛、开方与分数"
    },
    modules: &["math"],
    problems: problems!("sums"),
    chinese: &[("bound", "上界"), ("numerator", "分子"), ("denominator", "分母")],
};
