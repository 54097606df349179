use crate::by_hand::{common_divisor, power, times};
use crate::support::for_seeds;
use muban::algebra::Field;
use muban::io::{Reader, Writer};
use muban::linear::Matrix;
use muban::math::{DynModInt, DynModInt64, ModInt64, Modulus64, Residue64};
use muban::structure::{Fenwick, RangeSums};
use muban::util::Rng;

type Dynamic = DynModInt64<0>;
type Widest = ModInt64<{ u64::MAX }>;

fn assert_arithmetic<M: Modulus64>(rng: &mut Rng, modulus: u64) {
    assert_eq!(Residue64::<M>::modulus(), modulus);
    let wide = modulus as i128;
    let numbers =
        [0, 1 % modulus, modulus / 2, modulus - 1, rng.int(0..modulus), rng.int(0..modulus)];
    for a in numbers {
        let x = Residue64::<M>::new(a);
        for b in numbers {
            let y = Residue64::<M>::raw(b);
            assert_eq!((x + y).value() as i128, (a as i128 + b as i128) % wide);
            assert_eq!((x - y).value() as i128, (a as i128 - b as i128).rem_euclid(wide));
            assert_eq!((x * y).value(), times(a, b, modulus));
        }
        let (exponent, any) = (rng.bits(), (rng.bits() as i128) << 64 | rng.bits() as i128);
        assert_eq!(x.pow(exponent).value(), power(a, exponent, modulus));
        assert_eq!(x.powi(3u128 << 64), x.pow(1 << 32).pow(3 << 32));
        assert_eq!(Residue64::<M>::new(any).value() as i128, any.rem_euclid(wide));
        let product = Field::inverse(x).map(|inverse| times(inverse.value(), a, modulus));
        assert_eq!(product, (common_divisor(a, modulus) == 1).then_some(1 % modulus));
    }
}

#[test]
fn moduli_of_every_width_agree_with_128_bit_arithmetic() {
    for_seeds(8, |rng| {
        for shift in 0..64 {
            let top = 1 << 63 >> shift;
            for modulus in [top, top + 1, u64::MAX >> shift, top | rng.bits() >> shift] {
                Dynamic::set_modulus(modulus);
                assert_arithmetic::<muban::math::DynModulus64<0>>(rng, modulus);
            }
        }
        assert_arithmetic::<muban::math::ConstModulus64<{ u64::MAX }>>(rng, u64::MAX);
    });
}

/// The quotient's estimate is too small only rarely, and most often just above a power of two.
#[test]
fn products_are_right_where_the_estimate_is_worst() {
    for_seeds(2000, |rng| {
        let modulus = (1 << 63) + (rng.bits() >> rng.int(1..40));
        Dynamic::set_modulus(modulus);
        for _ in 0..100 {
            let (a, b) = (rng.int(modulus / 2..modulus), rng.int(modulus / 2..modulus));
            assert_eq!((Dynamic::raw(a) * b).value(), times(a, b, modulus));
        }
    });
}

#[test]
fn operators_take_integers_and_references() {
    let mut x = Widest::new(-2);
    assert_eq!(
        ((1 - x).pow(2), -&x, &x * 3u8, 8 / x),
        (9.into(), 2.into(), (-6).into(), (-4).into())
    );
    x += 9;
    x *= &Widest::ONE;
    x -= 3usize;
    x /= 2;
    assert_eq!((x, x.powi(-1) * 2), (Widest::new(2), Widest::one()));
    assert_eq!(([x, x].iter().sum::<Widest>(), (1..=4).product::<Widest>()), (x * x, x * 12));
    assert_eq!((Widest::default(), ModInt64::<1>::ONE.value()), (Widest::zero(), 0));
}

#[test]
fn residues_are_read_reduced_and_printed_plain() {
    let (a, b): (Widest, Widest) = Reader::new(&b"-1 18446744073709551620"[..]).read().unwrap();
    let mut text = Vec::new();
    Writer::new(&mut text).words([a, b]);
    assert_eq!(text, b"18446744073709551614 5\n");
    assert_eq!((format!("{b:>3} {b:?}"), "-1".parse()), ("  5 5".to_owned(), Ok(a)));
}

#[test]
fn residues_go_in_matrices_and_structures() {
    let step = Matrix::from_rows([[1, 1], [1, 0]].map(|row| row.map(Widest::new)));
    let fibonacci = (0..180).fold((0u128, 1u128), |(a, b), _| (b, a + b)).0;
    assert_eq!(step.pow(180)[0][1].value() as u128, fibonacci % u64::MAX as u128);

    let values = [-1, -2, -3, -4].map(Widest::new);
    assert_eq!(Fenwick::new(values).sum(1..), Widest::new(-9));
    let mut sums = RangeSums::new(values);
    sums.add(..3, Widest::new(-10));
    assert_eq!(sums.sum(1..), Widest::new(-29));
}

#[test]
fn each_id_and_each_width_has_a_modulus_of_its_own() {
    Dynamic::set_modulus(1 << 40);
    DynModInt64::<15>::set_modulus(7);
    DynModInt::<0>::set_modulus(5);
    assert_eq!((Dynamic::modulus(), DynModInt64::<15>::modulus()), (1 << 40, 7));
}

#[test]
#[should_panic(expected = "call `set_modulus` first")]
fn a_missing_modulus_is_reported() {
    DynModInt64::<7>::new(1);
}

#[test]
#[should_panic(expected = "the id of a modulus must be below 16")]
fn an_id_past_the_last_is_refused() {
    DynModInt64::<16>::set_modulus(5);
}

#[test]
#[should_panic(expected = "the divisor has no inverse")]
fn a_divisor_that_shares_a_factor_is_refused() {
    let _ = Widest::ONE / 3;
}
