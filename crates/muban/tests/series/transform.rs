use crate::{Mint, random, under};
use muban::poly::Transform;

#[test]
fn values_are_those_at_the_points_and_lead_back() {
    under(&[&[998244353, 1073479681, 257, 13, 3]], |rng, modulus| {
        for len in (0..=(modulus - 1).trailing_zeros().min(9)).map(|bits| 1 << bits) {
            let transform = Transform::<Mint>::new(len).unwrap();
            let f = random(rng, len);
            let value =
                |f: &[Mint], i| f.iter().rfold(Mint::ZERO, |y, c| y * transform.point(i) + c);
            let mut values = f.to_vec();
            transform.forward(&mut values);
            assert!((0..len).all(|i| values[i] == value(&f, i)), "{len} modulo {modulus}");
            transform.inverse(&mut values);
            assert_eq!(values, *f);
            if len > 1 {
                values.truncate(len / 2);
                transform.forward(&mut values);
                transform.double(&mut values);
                assert!((0..len).all(|i| values[i] == value(&f[..len / 2], i)));
            }
        }
    });
}

#[test]
fn points_are_in_bit_reversed_order_whatever_the_length() {
    under(&[&[998244353, 257]], |_, _| {
        let [short, long] = [7, 256].map(|len| Transform::<Mint>::new(len).unwrap());
        assert_eq!(long.point(0), Mint::one());
        assert!((0..8).all(|i| short.point(i) == long.point(i)));
        for k in 0..128 {
            assert_eq!(long.point(2 * k + 1), -long.point(2 * k));
            assert_eq!(long.point(2 * k).pow(2), long.point(k));
        }
    });
}

#[test]
fn lists_of_any_length_multiply_point_by_point() {
    under(&[&[998244353, 1073479681, 3]], |rng, _| {
        for len in 0..70 {
            let (mut a, b) = (random(rng, len), random(rng, len));
            let expected = Vec::from_iter((0..len).map(|i| a[i] * b[i]));
            Transform::new(1).unwrap().multiply(&mut a, &b);
            assert_eq!(*a, expected);
        }
    });
}

#[test]
fn a_modulus_without_the_root_has_no_transform() {
    for (modulus, len) in [(1, 1), (2, 1), (9, 4), (257, 257), (1000000007, 4), (17, usize::MAX)] {
        Mint::set_modulus(modulus);
        assert!(Transform::<Mint>::new(len).is_none(), "{len} modulo {modulus}");
    }
}

#[test]
fn a_transform_outlives_its_place_in_the_cache() {
    Mint::set_modulus(17);
    let transform = Transform::<Mint>::new(2).unwrap();
    under(&[&[3, 5, 7, 11, 13, 19, 23, 29, 31, 17]], |_, _| {
        assert!(Transform::<Mint>::new(2).is_some());
    });
    let mut values = [3, 1].map(Mint::new);
    transform.forward(&mut values);
    assert_eq!(values, [4, 2].map(Mint::new));
}

#[test]
#[should_panic(expected = "the length 8 is not a power of two up to 4")]
fn doubling_past_the_length_is_refused() {
    Mint::set_modulus(17);
    Transform::new(4).unwrap().double(&mut vec![Mint::ZERO; 4]);
}

#[test]
#[should_panic(expected = "made for another modulus")]
fn a_change_of_modulus_is_noticed() {
    Mint::set_modulus(17);
    let transform = Transform::new(4).unwrap();
    Mint::set_modulus(13);
    transform.forward(&mut [Mint::ZERO; 4]);
}
