use crate::by_hand::{WIDE_PRIMES, common_divisor, has_no_divisor, power, times};
use crate::support::for_seeds;
use muban::math::{is_prime, kth_root_mod, sqrt_mod};

fn assert_root(value: u64, degree: u64, prime: u64, exists: bool) {
    let root = kth_root_mod(value, degree, prime);
    let raised = root.filter(|&x| x < prime).map(|x| power(x, degree, prime));
    assert_eq!(
        (root.is_some(), raised),
        (exists, exists.then_some(value % prime)),
        "{degree} {prime}"
    );
}

#[test]
fn small_primes_have_a_root_exactly_for_the_powers() {
    for prime in (2..110).chain([163, 181, 257]).filter(|&n| has_no_divisor(n)) {
        for degree in 0..prime + 2 {
            let powers = Vec::from_iter((0..prime).map(|x| power(x, degree, prime)));
            for value in 0..prime + 2 {
                assert_root(value, degree, prime, powers.contains(&(value % prime)));
            }
        }
    }
}

#[test]
fn wide_primes_follow_eulers_criterion() {
    for_seeds(60, |rng| {
        for prime in WIDE_PRIMES {
            let degree = rng.int(1..=5000u64) << rng.int(0..40);
            assert_root(power(rng.bits(), degree, prime), degree, prime, true);
            let (value, count) =
                (rng.int(1..prime), (prime - 1) / common_divisor(degree, prime - 1));
            assert_root(value, degree, prime, power(value, count, prime) == 1);
            assert_root(1, prime - 1, prime, true);

            let square = sqrt_mod(value, prime).map(|root| times(root, root, prime));
            assert_eq!(square, (power(value, prime / 2, prime) == 1).then_some(value));
        }
    });
}

#[test]
fn a_large_prime_that_divides_the_group_twice_is_mended() {
    for factor in [65537u64, 100000007] {
        let prime = (1..).map(|k| 2 * k * factor * factor + 1).find(|&n| is_prime(n)).unwrap();
        for_seeds(5, |rng| assert_root(power(rng.bits(), factor, prime), factor, prime, true));
    }
}

#[test]
#[should_panic(expected = "the modulus 15 is not a prime")]
fn a_composite_modulus_is_refused() {
    kth_root_mod(4, 2, 15);
}
