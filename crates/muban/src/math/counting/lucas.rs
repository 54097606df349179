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
//! and with none this is Lucas' theorem: the product of the binomials of the digits. Where q
//! is small, a longer table takes several digits at a step.
//!
//! # Cost
//!
//! For each prime power q: O(min(n, q)) time and 4 · min(n, q) bytes to build, where a q below
//! 2^14 counts as that. Then O(log_p n + log q) a question.

use crate::Integer;
use crate::math::{Modular, factorize, inverse_mod};

/// Small prime powers take several digits at a step, with tables up to this length.
const SHORT_TABLE: u64 = 1 << 14;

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
    /// power q of the modulus, where a q below 2^14 counts as that.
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
            let choose = if part.prime == 2 {
                PrimePower::choose::<true>
            } else {
                PrimePower::choose::<false>
            };
            ways += *weight * T::raw(choose(part, n as u64, k as u64) as u32);
        }
        ways
    }
}

/// Binomial coefficients modulo one power of a prime.
#[derive(Clone, Debug)]
struct PrimePower {
    prime: u64,
    exponent: u32,
    power: Divisor,
    /// The power of the prime whose digits one step takes.
    base: Divisor,
    /// The products repeat after this, up to their sign.
    period: Divisor,
    /// At n, the product of the numbers up to n that `base` does not divide, without their primes.
    products: Vec<u32>,
    /// At n, the exponent of the prime in n!. It is empty if that is 0 for every digit.
    exponents: Vec<u16>,
    /// The exponent of the prime in `base`!.
    base_exponent: u64,
}

impl PrimePower {
    fn new(prime: u64, exponent: u32, largest: u64) -> Self {
        let (power, divisor) = (Divisor::new(prime.pow(exponent)), Divisor::new(prime));
        let (mut base, mut period) = (prime, power.value);
        while period * prime <= largest.min(SHORT_TABLE) {
            (base, period) = (base * prime, period * prime);
        }
        let mut products = vec![1; largest.min(period - 1) as usize + 1];
        let mut exponents = vec![0; if base > prime { base as usize } else { 0 }];
        for n in 1..products.len() {
            let (mut factor, mut removed, mut primes) = (n as u64, 1, 0);
            while removed < base && divisor.divide::<false>(factor).1 == 0 {
                (factor, removed, primes) = (factor / prime, removed * prime, primes + 1);
            }
            let factor = if removed < base { factor } else { 1 };
            products[n] = power.product::<false>(products[n - 1] as u64, factor) as u32;
            if n < exponents.len() {
                exponents[n] = exponents[n - 1] + primes;
            }
        }
        let base_exponent = (base - 1) / (prime - 1);
        let (base, period) = (Divisor::new(base), Divisor::new(period));
        Self { prime, exponent, power, base, period, products, exponents, base_exponent }
    }

    fn choose<const EVEN: bool>(&self, n: u64, k: u64) -> u64 {
        let Self { power, base, period, .. } = *self;
        let product = |a: u64, b: u64| power.product::<EVEN>(a, b);
        let (mut numbers, mut carries, mut periods) = ([n, k, n - k], 0, 0);
        let (mut ways, mut below) = (1, 1);
        while numbers[0] > 0 {
            let [top, left, right] = numbers.map(|number| base.divide::<EVEN>(number));
            carries += (top.0 - left.0 - right.0) * self.base_exponent;
            if !self.exponents.is_empty() {
                let exponent = |digit: u64| self.exponents[digit as usize] as u64;
                carries = carries + exponent(top.1) - exponent(left.1) - exponent(right.1);
            }
            if carries >= self.exponent as u64 {
                return 0;
            }
            let places = numbers.map(|number| period.divide::<EVEN>(number));
            let factor = |i: usize| self.products[places[i].1 as usize] as u64;
            (ways, below) =
                (product(ways, factor(0)), product(below, product(factor(1), factor(2))));
            periods += places[0].0 - places[1].0 - places[2].0;
            numbers = [top.0, left.0, right.0];
        }
        ways = product(ways, inverse_mod(below as u32, power.value as u32).unwrap() as u64);
        // The product of a whole period is 1 or -1.
        if periods % 2 == 1 {
            ways = product(ways, self.products[period.value as usize - 1] as u64);
        }
        product(ways, self.prime.pow(carries as u32))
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

    /// The quotient and the remainder. `EVEN` promises a power of two.
    #[inline]
    fn divide<const EVEN: bool>(self, n: u64) -> (u64, u64) {
        if EVEN {
            return (n >> self.value.trailing_zeros(), n & (self.value - 1));
        }
        // The estimate is the quotient or one less.
        let estimate = ((n as u128 * self.reciprocal as u128) >> 64) as u64;
        let rest = n - estimate * self.value;
        (estimate + (rest >= self.value) as u64, rest.min(rest.wrapping_sub(self.value)))
    }

    /// The remainder of the product of two remainders.
    #[inline]
    fn product<const EVEN: bool>(self, a: u64, b: u64) -> u64 {
        self.divide::<EVEN>(a * b).1
    }
}
