use crate::support::for_seeds;
use crate::{all_pairs, cast, random_values, sums_where};
use muban::poly::*;

/// `None` if either is 0.
fn gcd(i: usize, j: usize) -> Option<usize> {
    (1..=i.min(j)).rfind(|&d| i % d == 0 && j % d == 0)
}

#[test]
fn sums_over_divisors_and_multiples_are_right_and_undone() {
    for_seeds(150, |rng| {
        let len = rng.int(0..130);
        let values = random_values(rng, len, -1000..=1000);
        let mut table = values.clone();
        divisor_zeta(&mut table);
        assert_eq!(table, sums_where(&values, |i, k| i == k || k > 0 && k.is_multiple_of(i)));
        divisor_mobius(&mut table);
        assert_eq!(table, values);
        multiple_zeta(&mut table);
        assert_eq!(table, sums_where(&values, |i, k| i == k || i > 0 && i.is_multiple_of(k)));
        multiple_mobius(&mut table);
        assert_eq!(table, values);
    });
}

#[test]
fn convolutions_agree_with_all_pairs_of_positive_numbers() {
    let mut rng = muban::util::Rng::new(0);
    for len in 0..66 {
        let [a, b] = [(); 2].map(|()| random_values(&mut rng, len, -1000..=1000));
        assert_eq!(gcd_convolution(&a, &b), cast::<i64>(&all_pairs(&a, &b, gcd)));
        let by_lcm = all_pairs(&a, &b, |i, j| Some(i * j / gcd(i, j)?));
        assert_eq!(lcm_convolution(&a, &b), cast::<i64>(&by_lcm));
        let by_product = all_pairs(&a, &b, |i, j| (i * j > 0).then_some(i * j));
        assert_eq!(dirichlet_convolution(&a, &b), cast::<i64>(&by_product));
    }
}

#[test]
fn unsigned_counts_never_go_below_zero_on_the_way() {
    for_seeds(20, |rng| {
        let [a, b] = [(); 2].map(|()| random_values(rng, 61, 0..=1));
        let (x, y): (Vec<u32>, Vec<u32>) = (cast(&a), cast(&b));
        assert_eq!(gcd_convolution(&x, &y), cast::<u32>(&gcd_convolution(&a, &b)));
        assert_eq!(lcm_convolution(&x, &y), cast::<u32>(&lcm_convolution(&a, &b)));
    });
}

#[test]
#[should_panic(expected = "the lengths differ: 3 and 2")]
fn tables_of_different_lengths_panic() {
    gcd_convolution(&[0i64; 3], &[0; 2]);
}
