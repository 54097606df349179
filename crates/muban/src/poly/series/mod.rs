//! Polynomials and formal power series.

mod coefficient;
mod division;
mod inverse;
mod log_exp;
mod operators;
mod polynomial;
mod power;
mod product;
pub(super) mod spectrum;
mod square_root;

pub use polynomial::Poly;
