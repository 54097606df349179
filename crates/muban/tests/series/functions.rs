use crate::{LENGTHS, Mint, OTHERS, PRIMES, any_len, random, times, under};
use muban::poly::Poly;
use muban::util::Rng;

/// Of any length, and with the given constant term.
fn starting_with(rng: &mut Rng, constant: u64) -> Poly<Mint> {
    let len = any_len(rng);
    Poly::new([Mint::new(constant)].into_iter().chain(random(rng, len)))
}

#[test]
fn an_inverse_exists_with_that_of_the_constant_term_and_gives_one() {
    under(&[&PRIMES, &OTHERS], |rng, modulus| {
        assert_eq!(Poly::<Mint>::default().inverse(3).is_some(), modulus == 1);
        for len in LENGTHS {
            let f = starting_with(rng, len as u64 % 7 * 1234567 + 1);
            let inverse = f.inverse(len);
            assert_eq!(inverse.is_some(), f[0].inverse().is_some());
            if let Some(g) = inverse {
                assert_eq!(
                    (g.len(), times(&f, &g, len)),
                    (len, times(&[1.into()], &[1.into()], len))
                );
            }
        }
    });
}

#[test]
fn the_exponential_obeys_its_differential_equation_and_the_logarithm_undoes_it() {
    under(&[&PRIMES, &[1, 2, 3, 17, 257 * 769]], |rng, modulus| {
        for len in LENGTHS.into_iter().filter(|&len| len <= modulus as usize || modulus == 1) {
            let f = starting_with(rng, 0);
            let mut expected = vec![Mint::one(); len];
            for n in 1..len {
                let sum: Mint = (1..=n).map(|k| f.coefficient(k) * k * expected[n - k]).sum();
                expected[n] = sum / n;
            }
            assert_eq!(*f.exp(len), expected, "{len} modulo {modulus}");
            expected.push(Mint::one());
            assert_eq!(*Poly::from(expected).log(len), *f.resized(len), "{len} modulo {modulus}");
        }
    });
}

#[test]
fn a_power_is_the_repeated_product() {
    under(&[&PRIMES[..3], &OTHERS], |rng, modulus| {
        for exponent in [0, 1, 2, 3, 10, 11, 12, modulus as u64, 1 << 63, u64::MAX].repeat(2) {
            let len = any_len(rng).min(65);
            let (zeros, constant) = (rng.int(0..6).max(3) - 3, rng.int(0..9));
            let f =
                Poly::new(vec![Mint::ZERO; zeros].into_iter().chain(starting_with(rng, constant)));
            let (mut expected, mut square) = (times(&[1.into()], &[1.into()], len), f.to_vec());
            for bit in 0..64 - exponent.leading_zeros() {
                if exponent >> bit & 1 == 1 {
                    expected = times(&expected, &square, len);
                }
                square = times(&square, &square, len);
            }
            assert_eq!(*f.pow(exponent, len), expected, "{f:?}^{exponent} modulo {modulus}");
        }
        assert_eq!(*Poly::<Mint>::default().pow(0, 2), [1, 0].map(Mint::new));
        assert_eq!(*Poly::<Mint>::default().pow(99, 2), [Mint::ZERO; 2]);
    });
}

#[test]
fn the_root_of_a_square_is_the_one_with_the_lesser_lowest_term() {
    under(&[&PRIMES, &[2, 3]], |rng, modulus| {
        for len in LENGTHS.repeat(2) {
            let count = any_len(rng);
            let g = random(rng, count);
            let lowest = g.iter().find(|x| x.value() != 0).map_or(0, |x| x.value());
            let root = Poly::from(times(&g, &g, 2 * count)).sqrt(len).unwrap();
            assert_eq!(*root, *if lowest <= modulus / 2 { g } else { -g }.resized(len));
        }
    });
}

#[test]
fn a_root_exists_exactly_where_a_search_finds_one() {
    under(&[&[2, 3, 5]], |_, p| {
        let all = || (0..p.pow(4)).map(|code| Poly::<Mint>::new((0..4).map(|i| code / p.pow(i))));
        let squares = Vec::from_iter(all().map(|g| times(&g, &g, 4)));
        for f in all() {
            assert_eq!(f.sqrt(4).is_some(), squares.contains(&f.to_vec()), "{f:?} modulo {p}");
        }
    });
}

#[test]
fn long_series_agree_with_one_another() {
    under(&[&[998244353, 4294967291]], |rng, _| {
        let mut f = random(rng, 4100);
        f[0] = Mint::one();
        let (power, root) = (f.pow(24, 4100), f.sqrt(4100).unwrap());
        assert_eq!(f.pow(4, 4100).pow(3, 4100), power.sqrt(4100).unwrap());
        assert_eq!((root.inverse(4100).unwrap() * f).resized(4100), root);
    });
}

#[test]
#[should_panic(expected = "needs the constant term 1")]
fn a_logarithm_of_another_constant_is_refused() {
    Mint::set_modulus(7);
    Poly::<Mint>::new([2]).log(1);
}

#[test]
#[should_panic(expected = "needs the constant term 0")]
fn an_exponential_of_another_constant_is_refused() {
    Mint::set_modulus(7);
    Poly::<Mint>::new([1]).exp(1);
}

#[test]
#[should_panic(expected = "7 has no inverse modulo 7")]
fn an_exponential_past_the_modulus_is_refused() {
    Mint::set_modulus(7);
    Poly::<Mint>::new([0, 1]).exp(8);
}

#[test]
#[should_panic(expected = "3 has no inverse modulo 15")]
fn a_logarithm_past_a_factor_of_the_modulus_is_refused() {
    Mint::set_modulus(15);
    Poly::<Mint>::new([1, 1]).log(4);
}

#[test]
#[should_panic(expected = "the modulus 9 is not a prime")]
fn a_root_under_a_composite_modulus_is_refused() {
    Mint::set_modulus(9);
    Poly::<Mint>::new([1]).sqrt(1);
}
