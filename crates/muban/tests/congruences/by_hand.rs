//! Arithmetic that shares nothing with the library.

/// Some have many factors of two below them, some a square or a large prime.
pub const WIDE_PRIMES: [u64; 6] = [
    998244353,
    4294967311,
    (1 << 61) - 1,
    4179340454199820289,
    0xffff_ffff_0000_0001,
    u64::MAX - 58,
];

pub fn times(a: u64, b: u64, modulus: u64) -> u64 {
    (a as u128 * b as u128 % modulus as u128) as u64
}

pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1 % modulus;
    }
    let half = power(times(base, base, modulus), exponent / 2, modulus);
    if exponent % 2 == 1 { times(half, base, modulus) } else { half }
}

pub fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

pub fn has_no_divisor(n: u64) -> bool {
    n > 1 && (2..).take_while(|d| d * d <= n).all(|d| n % d != 0)
}

/// The powers of `base` from the 0th, up to the first that would repeat, and where that one stands.
pub fn powers_until_repeat(base: u64, modulus: u64) -> (Vec<u64>, usize) {
    let (mut powers, mut places) = (Vec::new(), vec![None; modulus as usize]);
    let mut next = 1 % modulus;
    loop {
        if let Some(place) = places[next as usize] {
            return (powers, place);
        }
        places[next as usize] = Some(powers.len());
        powers.push(next);
        next = times(next, base, modulus);
    }
}
