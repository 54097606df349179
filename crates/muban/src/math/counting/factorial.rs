//! One huge factorial
//!
//! n! modulo a prime for n near 10^9, in milliseconds and with no table.
//!
//! # Idea
//!
//! Cut 1, 2, 3, … into blocks of w numbers. Without its last number, the product of block x is
//! (wx + 1) · … · (wx + w - 1), a polynomial in x of degree w - 1, so the first w blocks fix all
//! later ones, and one shift of sample points gives the next 3w. Joining these 4w in pairs gives
//! the first 2w blocks of width 2w. Double until w is near √n, and multiply the blocks below n.
//! By Wilson's theorem, n! · (p - 1 - n)! is ±1, so n need never pass p / 2.
//!
//! # Cost
//!
//! O(√n log n) time and O(√n) memory.

use crate::math::{Modular, is_prime};
use crate::poly::shift_samples;

/// Below this, the plain product is faster.
const SHORT: u64 = 1 << 13;

/// n! under any modulus. It costs O(√n log n) under a prime, O(n) under any other modulus, and O(1)
/// from the modulus on, where it is 0. For many small n, use [`Binomials`](crate::math::Binomials).
///
/// # Examples
///
/// ```
/// use muban::math::{self, Mod1000000007 as Mint};
///
/// assert_eq!(math::factorial::<Mint>(10).value(), 3628800);
/// assert_eq!(math::factorial::<Mint>(100_000_000).value(), 927880474);
/// ```
#[track_caller]
pub fn factorial<T: Modular>(n: u64) -> T {
    let modulus = T::modulus() as u64;
    if n >= modulus {
        return T::raw(0);
    }
    if n < SHORT || !is_prime(modulus) {
        return product_between(0, n);
    }
    let mirror = modulus - 1 - n;
    if mirror < n {
        return T::new(if n % 2 == 0 { -1 } else { 1 }) / by_blocks(mirror);
    }
    by_blocks(n)
}

/// n!, under a prime above it.
fn by_blocks<T: Modular>(n: u64) -> T {
    // As many blocks as each is wide, without their last numbers.
    let mut blocks = vec![T::new(1)];
    loop {
        let width = blocks.len();
        let count = (n / width as u64).min(4 * width as u64) as usize;
        blocks.extend(shift_samples(&blocks, T::new(width), count.saturating_sub(width)));
        let whole = |index: usize| blocks[index] * T::new((index as u64 + 1) * width as u64);
        if count < 4 * width {
            let tail = product_between(count as u64 * width as u64, n);
            return (0..count).fold(tail, |product, index| product * whole(index));
        }
        blocks = (0..count).step_by(2).map(|index| whole(index) * blocks[index + 1]).collect();
    }
}

/// `last`! / `before`!.
fn product_between<T: Modular>(before: u64, last: u64) -> T {
    let mut product = T::new(1);
    // Most composite moduli divide a small factorial.
    for factor in before..last {
        product *= T::new(factor + 1);
        if product.value() == 0 {
            break;
        }
    }
    product
}
