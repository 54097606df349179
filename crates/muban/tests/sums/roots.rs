//! Roots, quotient blocks and the minimum of a linear function.

use crate::support::for_seeds;
use muban::math::{
    common_quotient_blocks, floor_sum, iroot, isqrt, min_linear_mod, quotient_blocks,
};

/// Sets the bits of the root from the top.
fn root_by_bits(number: u128, k: u32) -> u128 {
    let fits = |root: &u128| root.checked_pow(k).is_some_and(|power| power <= number);
    (0..128).rev().fold(0, |root, bit| Some(root | 1 << bit).filter(fits).unwrap_or(root))
}

#[test]
fn roots_are_exact_beside_every_power() {
    for_seeds(3000, |rng| {
        let k = if rng.chance(0.7) { rng.int(1..=5) } else { rng.int(1..=130) };
        let any = ((rng.bits() as u128) << 64 | rng.bits() as u128) >> rng.int(0..128);
        let power = root_by_bits(any, k).pow(k);
        for number in [any, power, power.saturating_sub(1), power.saturating_add(1)] {
            let root = root_by_bits(number, k);
            assert_eq!(iroot(number, k), root, "{number} {k}");
            if let Ok(narrow) = u64::try_from(number) {
                assert_eq!(iroot(narrow, k), root as u64, "{number} {k}");
            }
        }
    });
}

#[test]
fn roots_are_exact_at_the_ends_of_the_types() {
    for k in (1..=130).chain([u32::MAX]) {
        for number in [0, 1, 2, u64::MAX.into(), i128::MAX as u128, u128::MAX] {
            assert_eq!(iroot(number, k), root_by_bits(number, k));
        }
        assert_eq!(iroot(u64::MAX, k) as u128, root_by_bits(u64::MAX.into(), k));
        assert_eq!(iroot(i8::MAX, k) as u128, root_by_bits(127, k));
    }
    let square = (u64::MAX as u128).pow(2);
    assert_eq!((isqrt(square), isqrt(square - 1)), (u64::MAX as u128, u64::MAX as u128 - 1));
}

#[test]
fn blocks_are_the_longest_runs_of_one_quotient() {
    for n in 0..u8::MAX {
        let all = Vec::from_iter(1..=n);
        let runs = all.chunk_by(|a, b| n / a == n / b);
        let blocks = Vec::from_iter(runs.map(|run| (n / run[0], run[0]..run[run.len() - 1] + 1)));
        assert_eq!(quotient_blocks(n).len(), blocks.len());
        assert!(quotient_blocks(n).eq(blocks.iter().cloned()));
        assert!(quotient_blocks(n).rev().eq(blocks.into_iter().rev()));
    }
    assert_eq!(quotient_blocks(u64::MAX - 1).next_back(), Some((1, 1 << 63..u64::MAX)));
}

#[test]
fn common_blocks_are_the_longest_runs_of_two_quotients() {
    for n in 0..u8::MAX {
        for m in [0, 1, 7, 30, 100, n, u8::MAX] {
            let all = Vec::from_iter(1..=n.min(m));
            let runs = all.chunk_by(|a, b| (n / a, m / a) == (n / b, m / b));
            let blocks = runs.map(|run| (n / run[0], m / run[0], run[0]..run[run.len() - 1] + 1));
            assert!(common_quotient_blocks(n, m).eq(blocks));
        }
    }
}

#[test]
fn the_linear_minimum_is_the_first_least_term() {
    let check = |n: i64, m: i64, a: i64, b: i64| {
        let term = |x: i64| (a as i128 * x as i128 + b as i128).rem_euclid(m as i128) as i64;
        assert_eq!(
            min_linear_mod(n, m, a, b),
            (0..n).map(|x| (term(x), x)).min(),
            "{n} {m} {a} {b}"
        );
    };
    for m in 1..=14 {
        for n in 0..=m + 2 {
            (-m..m).for_each(|a| (-1..=m).for_each(|b| check(n, m, a, b)));
        }
    }
    for_seeds(2000, |rng| {
        let most = i64::MAX >> rng.int(0..60);
        let m = rng.int(1..=most);
        check(rng.int(0..300), m, rng.bits() as i64, rng.bits() as i64);
    });
    check(9, i64::MAX, i64::MIN, i64::MIN);
}

#[test]
fn no_term_of_a_long_progression_is_below_its_minimum() {
    for_seeds(2000, |rng| {
        let m = rng.int(1..=1_i64 << 62);
        let (n, a, b) = (rng.int(1..=m), rng.int(0..m), rng.int(0..m));
        let (value, x) = min_linear_mod(n, m, a, b).unwrap();
        let below = |n, bound| floor_sum(n, m, a, b) - floor_sum(n, m, a, b - bound);
        assert!(x < n && (a as i128 * x as i128 + b as i128) % m as i128 == value as i128);
        assert_eq!((below(n, value), below(x, value + 1)), (0, 0));
    });
    assert_eq!(min_linear_mod(i64::MAX, i64::MAX, 1, 1), Some((0, i64::MAX - 1)));
    assert_eq!(min_linear_mod(i64::MAX, i64::MAX, -1, -1), Some((0, i64::MAX - 1)));
}
