use crate::by_hand::{common_divisor, power, powers_until_repeat};
use muban::math::{multiplicative_order, primitive_root, totient};

#[test]
fn small_moduli_agree_with_listing_the_powers() {
    for modulus in 1..=260 {
        let count = (1..=modulus).filter(|&x| common_divisor(x, modulus) == 1).count() as u64;
        assert_eq!(totient(modulus), count);
        let order = |value| match powers_until_repeat(value, modulus) {
            (powers, 0) => Some(powers.len() as u64),
            _ => None,
        };
        for value in 0..modulus + 3 {
            assert_eq!(multiplicative_order(value, modulus), order(value), "{value} {modulus}");
        }
        assert_eq!(primitive_root(modulus), (0..modulus).find(|&x| order(x) == Some(count)));
    }
}

#[test]
fn wide_moduli_have_the_least_root_that_their_known_factors_allow() {
    let cases: [(u64, u64, &[u64]); 5] = [
        (0xffff_ffff_0000_0001, 0xffff_ffff_0000_0000, &[2, 3, 5, 17, 257, 65537]),
        (u64::MAX - 58, u64::MAX - 59, &[2, 11, 137, 547, 5594472617641]),
        (2 * 3u64.pow(39), 2 * 3u64.pow(38), &[2, 3]),
        (4294967291 * 4294967291, 4294967291 * 4294967290, &[2, 5, 19, 22605091, 4294967291]),
        // The least root of the prime, 5, is none of its square.
        (40487 * 40487, 40487 * 40486, &[2, 31, 653, 40487]),
    ];
    for (modulus, count, primes) in cases {
        let is_root = |&x: &u64| {
            common_divisor(x, modulus) == 1
                && primes.iter().all(|p| power(x, count / p, modulus) != 1)
        };
        let root = (1..).find(is_root).unwrap();
        assert_eq!((totient(modulus), primitive_root(modulus)), (count, Some(root)));
        for &prime in primes {
            let order = multiplicative_order(power(root, prime, modulus), modulus);
            assert_eq!(order, Some(count / prime));
        }
    }
    assert_eq!((primitive_root(u64::MAX), primitive_root(1 << 63)), (None, None));
    assert_eq!(multiplicative_order(2, u64::MAX), Some(64));
    assert_eq!(multiplicative_order(5, 1 << 63), Some(1 << 61));
}

#[test]
#[should_panic(expected = "0 has no totient")]
fn zero_has_no_totient() {
    totient(0);
}

#[test]
#[should_panic(expected = "the modulus must be positive")]
fn a_modulus_of_zero_is_refused() {
    primitive_root(0);
}
