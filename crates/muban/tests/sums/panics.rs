//! Broken preconditions.

use muban::math::{self, quotient_blocks};

#[test]
#[should_panic(expected = "must not be negative")]
fn a_negative_number_has_no_root() {
    let _ = math::iroot(-8_i8, 3);
}

#[test]
#[should_panic(expected = "must be positive")]
fn a_root_has_a_positive_degree() {
    let _ = math::iroot(8_u64, 0);
}

#[test]
#[should_panic(expected = "does not fit")]
fn blocks_need_room_for_their_end() {
    let _ = quotient_blocks(u8::MAX).len();
}

#[test]
#[should_panic(expected = "must not be negative")]
fn blocks_refuse_a_negative_dividend() {
    let _ = math::common_quotient_blocks(5, -1).count();
}

#[test]
#[should_panic(expected = "6 is not a quotient of 10")]
fn a_table_refuses_what_is_no_quotient() {
    let _ = math::mobius_sums(10)[6];
}

#[test]
#[should_panic(expected = "past 10^15")]
fn a_sieve_refuses_a_huge_bound_before_it_allocates() {
    let _ = math::totient_sums(u64::MAX);
}

#[test]
#[should_panic(expected = "g(1) must be 1")]
fn du_sieve_needs_g_to_start_with_one() {
    let _ = math::du_sieve(9, None, |v| 2 * v, |v| v);
}

#[test]
#[should_panic(expected = "overflows")]
fn a_sum_that_overflows_does_not_wrap() {
    let _ = math::multiplicative_sums(100, |v| v / 2, |_, _| 1_u64 << 40);
}

#[test]
#[should_panic(expected = "must be positive")]
fn a_linear_minimum_needs_a_modulus() {
    let _ = math::min_linear_mod(1, 0, 1, 1);
}

#[test]
#[should_panic(expected = "must be positive")]
fn zero_is_not_in_the_tree() {
    let _ = math::SternBrocot::new(0, 1);
}

#[test]
#[should_panic(expected = "must be positive")]
fn a_target_needs_a_denominator() {
    let _ = math::nearest_fractions((1, 0), 5, 5);
}

#[test]
#[should_panic(expected = "overflows")]
fn a_convergent_that_overflows_does_not_wrap() {
    let _ = math::convergents(vec![1_i64; 100]).last();
}

#[test]
#[should_panic(expected = "must start at f(1)")]
fn du_sieve_refuses_a_table_that_starts_at_zero() {
    let phi = math::LinearSieve::new(20).phi_table().into_iter().map(u64::from);
    let _ = math::du_sieve(100, phi, |v| v, |v| v * (v + 1) / 2);
}

#[test]
#[should_panic(expected = "must start with g(1) = 1")]
fn prime_sums_refuse_a_prefix_that_leaves_out_one() {
    let _ = math::prime_sums(100, |v| v as i64 - 1);
}

#[test]
#[should_panic(expected = "up to 1 must be 0")]
fn a_sum_over_the_primes_may_not_count_one() {
    let counts = math::prime_sums(100, |v| v);
    let _ = math::multiplicative_sums(100, |v| counts[v] + 1, |_, _| 1);
}
