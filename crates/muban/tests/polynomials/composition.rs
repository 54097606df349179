use crate::{Mint, length, list, residue, residues, under, under_every_modulus};
use muban::math::gcd;
use muban::poly::Poly;

/// The first `len` coefficients of f(g), by Horner's rule.
fn substitute(f: &[Mint], g: &[Mint], len: usize) -> Vec<Mint> {
    f.iter().rev().fold(vec![Mint::ZERO; len], |sum, &coefficient| {
        let product = |k| sum[..=k].iter().rev().zip(g).map(|(a, b)| a * b).sum::<Mint>();
        (0..len).map(|k: usize| product(k) + coefficient * u8::from(k == 0)).collect()
    })
}

#[test]
fn a_taylor_shift_substitutes_x_plus_c() {
    under_every_modulus(25, |rng| {
        let (f, shift) = (list(rng, 7), residue(rng));
        let expected = substitute(&f, &[shift, Mint::one()], f.len());
        assert_eq!(Poly::from(f).taylor_shift(shift).into_vec(), expected);
    });
}

#[test]
fn composition_agrees_with_horners_rule_whatever_the_three_lengths() {
    under_every_modulus(30, |rng| {
        let (f, mut g, len) = (list(rng, 5), list(rng, 5), length(rng, 5));
        g.iter_mut().take(rng.int(0..3)).for_each(|coefficient| *coefficient = Mint::ZERO);
        let expected = substitute(&f, &g, len);
        assert_eq!(Poly::from(f).compose(&Poly::from(g), len).into_vec(), expected);
    });
}

#[test]
fn the_compositional_inverse_undoes_the_series_where_there_is_one() {
    under_every_modulus(40, |rng| {
        let (mut f, len) = (list(rng, 5), length(rng, 5));
        if !f.is_empty() && rng.chance(0.9) {
            f[0] = Mint::ZERO;
        }
        let [constant, slope] = [0, 1].map(|i| f.get(i).map_or(0, |it| it.value()));
        let inverse = Poly::from(f.clone()).compositional_inverse(len);
        assert_eq!(inverse.is_some(), constant == 0 && gcd(slope, Mint::modulus()) == 1);
        if let Some(g) = inverse {
            let x = Vec::from_iter((0..len).map(|i| Mint::new(u8::from(i == 1))));
            assert_eq!((g.len(), substitute(&g, &f, len)), (len, x));
        }
    });
}

#[test]
fn a_long_series_composed_with_its_inverse_changes_nothing() {
    under(&[998244353, 1000000007, 257], 1, |rng| {
        let [outer, mut f] = [(); 2].map(|()| Poly::from(residues(rng, 300)));
        (f[0], f[1]) = (Mint::ZERO, Mint::new(5));
        let inverse = f.compositional_inverse(300).unwrap();
        assert_eq!(outer.compose(&f, 300).compose(&inverse, 300)[..], outer[..]);
    });
}
