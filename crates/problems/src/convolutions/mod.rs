//! Convolutions over masks, divisors and minima.

#[cfg(test)]
mod brute;
mod sequences;

mod and_convolution;
mod xor_convolution;
mod subset_convolution;
mod gcd_convolution;
mod lcm_convolution;
mod wrapping_convolution;
mod min_plus_convex;
mod min_plus_arbitrary;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "convolutions",
    title: Text { en: "Transforms and convolutions", zh: "变换与卷积" },
    modules: &["poly"],
    problems: problems!("convolutions"),
    chinese: &[("bit count", "二进制位数"), ("the sequence is not convex", "序列不是下凸的")],
};
