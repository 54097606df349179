use crate::by_hand::{has_no_divisor, power, powers_until_repeat};
use crate::support::for_seeds;
use muban::math::{discrete_log, is_prime};

fn assert_all_values(base: u64, modulus: u64, values: impl Iterator<Item = u64>) {
    let powers = powers_until_repeat(base, modulus).0;
    for value in values {
        let first = powers.iter().position(|&x| x == value % modulus).map(|k| k as u64);
        assert_eq!(discrete_log(base, value, modulus), first, "{base} {value} {modulus}");
    }
}

#[test]
fn every_small_case_gives_the_first_exponent() {
    for modulus in (1..=45).chain([63, 64, 72, 91]) {
        (0..modulus + 2).for_each(|base| assert_all_values(base, modulus, 0..modulus + 2));
    }
}

#[test]
fn larger_moduli_give_the_first_exponent() {
    for_seeds(300, |rng| {
        let modulus = rng.int(1..=200) * rng.int(1..=200);
        let base = rng.bits();
        let values = [rng.bits(), power(base, rng.bits(), modulus), power(base, 3, modulus)];
        assert_all_values(base, modulus, values.into_iter());
    });
}

#[test]
fn wide_moduli_with_smooth_orders_give_the_exponent_back() {
    // Each base with the number of its different powers.
    let cases = [
        (7, 0xffff_ffff_0000_0001, 0xffff_ffff_0000_0000),
        (5, 1 << 63, 1 << 61),
        (6, 1 << 63, 64),
        (2, 3u64.pow(40), 2 * 3u64.pow(39)),
        (2, 10u64.pow(19), 19 + 4 * 5u64.pow(18)),
        (2, u64::MAX, 64),
    ];
    for (base, modulus, count) in cases {
        for_seeds(10, |rng| {
            for exponent in [rng.int(0..count), count - 1] {
                let value = power(base, exponent, modulus);
                assert_eq!(discrete_log(base, value, modulus), Some(exponent), "{modulus}");
            }
        });
    }
    assert_eq!(discrete_log(5, 3, 1 << 63), None);
    assert_eq!(discrete_log(2, 1 << 18 | 1 << 19, 10u64.pow(19)), None);
}

#[test]
fn prime_orders_on_both_sides_of_32_bits_give_the_exponent_back() {
    for order in [4294967291, 4294967311, 100000000003] {
        assert!(has_no_divisor(order));
        let prime = (1..).map(|k| 2 * k * order + 1).find(|&n| is_prime(n)).unwrap();
        for modulus in [prime, prime << 20] {
            // An odd number of that order.
            let base = power(3, ((prime - 1) / order) << 18, modulus);
            for_seeds(3, |rng| {
                let exponent = rng.int(0..order);
                let value = power(base, exponent, modulus);
                assert_eq!(discrete_log(base, value, modulus), Some(exponent));
            });
            assert_eq!(discrete_log(base, 1, modulus), Some(0));
            assert_eq!(discrete_log(base, modulus - base, modulus), None);
        }
    }
}

#[test]
#[should_panic(expected = "the modulus must be positive")]
fn a_modulus_of_zero_is_refused() {
    discrete_log(2, 1, 0);
}
