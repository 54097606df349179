//! Linear algebra.

mod bit_matrices;
#[cfg(test)]
mod brute;
pub(crate) mod matrices;

mod matrix_rank;
mod matrix_inverse;
mod determinant;
mod determinant_any_mod;
mod characteristic_polynomial;
mod bit_matrix_product;
mod bit_matrix_rank;
mod bit_determinant;
mod bit_matrix_inverse;
mod xor_equations;
mod xor_intersection;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "linear",
    title: Text { en: "Linear algebra", zh: "线性代数" },
    modules: &["linear"],
    problems: problems!("linear"),
    chinese: &[
        ("matrix size", "矩阵的阶"),
        ("matrix entry", "矩阵元素"),
        ("matrix row", "矩阵的一行"),
        ("a row must have {} digits, each 0 or 1", "每行必须恰好有 {} 个数字，且只能是 0 或 1"),
    ],
};
