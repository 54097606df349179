//! Lucas' theorem
//!
//! Binomial coefficients under any modulus, where n may pass its primes: n up to 2^64 if the prime
//! powers in the modulus are small, and otherwise as far as a table of n entries can go.
//!
//! # Idea
//!
//! Work under each prime power q = p^e of the modulus, and join the answers by the Chinese
//! remainder theorem. The multiples of p in n! are p^⌊n/p⌋ · ⌊n/p⌋!, and the other factors repeat
//! with period q, so a table gives their product. Thus one step for each digit of n in base p
//! splits n! into a power of p and a part that has an inverse. What is left of the powers in
//! n! / (k! · (n - k)!) is one p for each carry in adding k and n - k. For e = 1 a carry gives 0,
//! and with none this is Lucas' theorem: the product of the binomials of the digits.
//!
//! # Cost
//!
//! For each prime power q: O(min(n, q)) time and 4 · min(n, q) bytes to build, then
//! O(log_p n + log q) a question.

use crate::Integer;
use crate::math::{Modular, factorize, inverse_mod};

/// Binomial coefficients under any modulus, by Lucas' theorem and its extension to prime powers.
/// Under a prime above every n, [`Binomials`](crate::math::Binomials) is faster.
///
/// # Examples
///
/// ```
/// use muban::math::{Lucas, ModInt};
///
/// let table = Lucas::<ModInt<1000>>::new(u64::MAX);
/// assert_eq!(table.choose(52, 5).value(), 960);
/// assert_eq!(table.choose(10u64.pow(18) + 7, 2).value(), 21);
/// assert_eq!(table.choose(3, -1).value(), 0);
/// ```
#[derive(Clone, Debug)]
pub struct Lucas<T> {
    largest: u64,
    /// Each table comes with the residue that is 1 modulo its prime power and 0 modulo the others.
    parts: Vec<(PrimePower, T)>,
}

impl<T: Modular> Lucas<T> {
    /// The tables for every n up to and including `largest`, in O(min(largest, q)) for each prime
    /// power q of the modulus.
    ///
    /// # Panics
    ///
    /// If both `largest` and one of those prime powers are over 2^28: its table would pass 1 GiB.
    #[track_caller]
    pub fn new(largest: u64) -> Self {
        let (modulus, mut parts) = (T::modulus() as u64, Vec::new());
        for (prime, exponent) in factorize(modulus) {
            let power = prime.pow(exponent);
            assert!(
                largest.min(power) <= 1 << 28,
                "binomials up to {} need too long a table modulo {}",
                largest,
                power
            );
            let others = modulus / power;
            let weight = T::new(others * inverse_mod(others, power).unwrap());
            parts.push((PrimePower::new(prime, exponent, largest), weight));
        }
        Self { largest, parts }
    }

    /// The ways to choose `k` of `n` things: 0 unless 0 ≤ k ≤ n. It costs O(log_p n + log q) for
    /// each prime power q = p^e of the modulus.
    ///
    /// # Panics
    ///
    /// If 0 ≤ k ≤ n and `n` is past the table.
    #[track_caller]
    pub fn choose<I: Integer>(&self, n: I, k: I) -> T {
        let mut ways = T::raw(0);
        if k < I::ZERO || k > n {
            return ways;
        }
        let (n, k, largest) = (n.magnitude(), k.magnitude(), self.largest);
        assert!(n <= largest as u128, "{} is past the table, which ends at {}", n, largest);
        for (part, weight) in &self.parts {
            ways += *weight * T::raw(part.choose(n as u64, k as u64) as u32);
        }
        ways
    }
}

/// Binomial coefficients modulo one power of a prime.
#[derive(Clone, Debug)]
struct PrimePower {
    prime: Divisor,
    exponent: u32,
    power: Divisor,
    /// At n, the product of the numbers up to n that the prime does not divide.
    products: Vec<u32>,
}

impl PrimePower {
    fn new(prime: u64, exponent: u32, largest: u64) -> Self {
        let (prime, power) = (Divisor::new(prime), Divisor::new(prime.pow(exponent)));
        let mut products = vec![1; largest.min(power.value - 1) as usize + 1];
        for n in 1..products.len() {
            let factor = if prime.divide(n as u64).1 == 0 { 1 } else { n as u64 };
            products[n] = power.product(products[n - 1] as u64, factor) as u32;
        }
        Self { prime, exponent, power, products }
    }

    fn choose(&self, mut n: u64, mut k: u64) -> u64 {
        let Self { prime, power, .. } = *self;
        let (mut rest, mut carries, mut periods) = (n - k, 0, 0);
        let (mut places, mut digits) = ([[0; 3]; 64], 0);
        while n > 0 {
            let (top, left, right) = (power.divide(n), power.divide(k), power.divide(rest));
            (n, k, rest) = (prime.divide(n).0, prime.divide(k).0, prime.divide(rest).0);
            carries += (n - k - rest) as u32;
            if carries >= self.exponent {
                return 0;
            }
            periods += top.0 - left.0 - right.0;
            places[digits] = [top.1 as u32, left.1 as u32, right.1 as u32];
            digits += 1;
        }
        // Apart from the arithmetic, the look-ups can wait for memory together.
        let factors = &mut places[..digits];
        factors.iter_mut().flatten().for_each(|place| *place = self.products[*place as usize]);
        let (mut ways, mut below) = (1, 1);
        for &mut [top, left, right] in factors {
            ways = power.product(ways, top as u64);
            below = power.product(below, power.product(left as u64, right as u64));
        }
        ways = power.product(ways, inverse_mod(below as u32, power.value as u32).unwrap() as u64);
        // The product of a whole period is 1 or -1.
        if periods % 2 == 1 {
            ways = power.product(ways, self.products[power.value as usize - 1] as u64);
        }
        power.product(ways, prime.value.pow(carries))
    }
}

/// A number below 2^32 with its reciprocal, to divide by multiplying.
#[derive(Clone, Copy, Debug)]
struct Divisor {
    value: u64,
    reciprocal: u64,
}

impl Divisor {
    fn new(value: u64) -> Self {
        Self { value, reciprocal: u64::MAX / value }
    }

    /// The quotient and the remainder.
    #[inline]
    fn divide(self, n: u64) -> (u64, u64) {
        // The estimate is the quotient or one less.
        let estimate = ((n as u128 * self.reciprocal as u128) >> 64) as u64;
        let rest = n - estimate * self.value;
        (estimate + (rest >= self.value) as u64, rest.min(rest.wrapping_sub(self.value)))
    }

    /// The remainder of the product of two remainders.
    #[inline]
    fn product(self, a: u64, b: u64) -> u64 {
        self.divide(a * b).1
    }
}
