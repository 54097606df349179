//! Number theory and counting.

#[cfg(test)]
pub(crate) mod by_hand;
mod long_numbers;
pub(crate) mod nearby_prime;
pub(crate) mod tricky_numbers;
mod orders;
mod polynomials;

mod fast_power;
mod gcd_lcm_pairs;
mod prime_filter;
mod prime_factors;
mod rational_sum;
mod big_add;
mod big_subtract;
mod stack_orders;
mod matrix_product;
mod matrix_power;
mod derangements;
mod permutation_rank;
mod cantor;
mod inverses;
mod mod_inverse;
mod linear_sieve;
mod primes;
mod binomials;
mod crt;
mod floor_sum;
mod factorize;
mod convolution;
mod convolution_any_mod;
mod big_signed_add;
mod big_multiply;
mod big_divide;
mod linear_system;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "math",
    title: Text { en: "Number theory and counting", zh: "数论与计数" },
    modules: &["math", "poly", "linear"],
    problems: problems!("math"),
    chinese: &[
        ("{} appears twice in a permutation", "{} 在排列中出现了两次"),
        ("the number has more than {} digits", "这个数超过了 {} 位"),
        ("the number has no digits", "这个数里没有数字"),
        ("`{}` is not a digit in base {}", "`{}` 不是 {} 进制的数字"),
    ],
};
