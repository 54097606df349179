//! Roots and logarithms under a modulus.

#[cfg(test)]
mod by_hand;
mod moduli;
mod roots;

mod miller_rabin;
mod sqrt_mod;
mod primitive_root;
mod discrete_log;
mod kth_root_mod;
mod tetration;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "congruences",
    title: Text { en: "Roots and logarithms under a modulus", zh: "同余与剩余" },
    modules: &["math"],
    problems: problems!("congruences"),
    chinese: &[
        ("base", "底数"),
        ("root", "根"),
        ("the modulus {} is not a prime", "模数 {} 不是素数"),
        ("a root exists, such as {}", "根是存在的，例如 {}"),
        ("{}^{} is {} modulo {}, not {}", "{0}^{1} 模 {3} 是 {2}，而不是 {4}"),
    ],
};
