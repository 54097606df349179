use crate::{Mint, for_moduli, triangle, values};
use muban::math;

const LAST: usize = 300;

fn sizes() -> impl Iterator<Item = usize> {
    (0..=9).chain([29, 30, 31, 35, 36, 37, 61, 62, 63, 64, 74, 127, 128, 256, LAST])
}

/// Whether no prime of the modulus is at most `n`.
fn is_rough(modulus: u64, n: usize) -> bool {
    (2..=n as u64).all(|divisor| modulus % divisor != 0)
}

#[test]
fn the_first_kind_follows_its_triangle_with_and_without_signs() {
    for_moduli(|modulus| {
        let rows = triangle(LAST, modulus, |n, _| n - 1);
        for n in sizes() {
            assert_eq!(values(math::unsigned_stirling_first_row(n)), rows[n], "{n} {modulus}");
            let sign = |k: usize| if (n - k) % 2 == 0 { 1 } else { modulus - 1 };
            let signed = Vec::from_iter((0..=n).map(|k| rows[n][k] * sign(k) % modulus));
            assert_eq!(values(math::signed_stirling_first_row(n)), signed, "{n} {modulus}");
        }
    });
}

#[test]
fn the_second_kind_follows_its_triangle_and_adds_up_to_the_bell_numbers() {
    for_moduli(|modulus| {
        let rows = triangle(LAST, modulus, |_, k| k);
        let bell = Vec::from_iter(rows.iter().map(|row| row.iter().sum::<u64>() % modulus));
        for n in sizes() {
            assert_eq!(values(math::stirling_second_row(n)), rows[n], "{n} {modulus}");
            assert_eq!(values(math::bell_numbers(n)), bell[..=n], "{n} {modulus}");
            for k in sizes().filter(|&k| k > n || is_rough(modulus, k)) {
                let number = math::stirling_second::<Mint>(n as u64, k).value() as u64;
                assert_eq!(number, rows[n].get(k).copied().unwrap_or(0), "{n} {k} {modulus}");
            }
        }
    });
}

#[test]
fn two_groups_of_very_many_things_are_half_of_the_proper_subsets() {
    Mint::set_modulus(1000000007);
    assert_eq!(math::stirling_second::<Mint>(u64::MAX, 2), Mint::new(2).pow(u64::MAX - 1) - 1);
}

#[test]
#[should_panic(expected = "primes are all above k = 7")]
fn one_stirling_number_refuses_a_small_prime() {
    Mint::set_modulus(7);
    math::stirling_second::<Mint>(10, 7);
}

#[test]
fn partition_numbers_count_the_ways_to_pay_with_every_coin() {
    for_moduli(|modulus| {
        let mut ways = vec![0; LAST + 1];
        ways[0] = 1 % modulus;
        for coin in 1..=LAST {
            (coin..=LAST).for_each(|sum| ways[sum] = (ways[sum] + ways[sum - coin]) % modulus);
        }
        for n in sizes() {
            assert_eq!(values(math::partition_numbers(n)), ways[..=n], "{n} {modulus}");
        }
    });
}

#[test]
fn bernoulli_numbers_keep_their_defining_sums() {
    for_moduli(|modulus| {
        let pascal = triangle(LAST + 1, modulus, |_, _| 1);
        for n in sizes().filter(|&n| is_rough(modulus, n + 1)) {
            let numbers = values(math::bernoulli_numbers(n));
            assert_eq!(numbers.len(), n + 1);
            for last in 0..=n {
                let sum: u64 = (0..=last).map(|k| pascal[last + 1][k] * numbers[k] % modulus).sum();
                assert_eq!(sum % modulus, u64::from(last == 0) % modulus, "{n} {modulus}");
            }
        }
    });
}

#[test]
fn sums_of_powers_are_those_added_one_by_one() {
    for_moduli(|modulus| {
        for largest in sizes().filter(|&largest| is_rough(modulus, largest + 1)) {
            let mut sums = vec![0; largest + 1];
            for n in 0..=40 {
                if [0, 1, 2, 40].contains(&n) {
                    assert_eq!(values(math::sums_of_powers(n, largest)), sums, "{n} {modulus}");
                }
                let mut power = 1;
                for sum in &mut sums {
                    (*sum, power) = ((*sum + power) % modulus, power * n % modulus);
                }
            }
        }
    });
    Mint::set_modulus(998244353);
    let n = u64::MAX as u128;
    assert_eq!(math::sums_of_powers::<Mint>(u64::MAX, 1), [n, n * (n - 1) / 2].map(Mint::new));
}

#[test]
#[should_panic(expected = "up to B(6) need a modulus whose primes are all above 7")]
fn a_bernoulli_number_whose_denominator_has_no_inverse_is_refused() {
    Mint::set_modulus(7);
    math::bernoulli_numbers::<Mint>(6);
}
