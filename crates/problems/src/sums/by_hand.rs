//! What this topic's brute forces share.

/// The primes of a positive `n` with their exponents, by trial division.
pub(crate) fn prime_powers(mut n: u64) -> Vec<(u64, u64)> {
    let (mut powers, mut divisor) = (Vec::new(), 2);
    while n > 1 {
        if divisor * divisor > n {
            divisor = n;
        }
        let mut exponent = 0;
        while n.is_multiple_of(divisor) {
            (n, exponent) = (n / divisor, exponent + 1);
        }
        powers.extend((exponent > 0).then_some((divisor, exponent)));
        divisor += 1;
    }
    powers
}
