use super::solution::{MAX_MODULUS, MAX_N, MAX_QUERIES};
use crate::random::Choices;
use muban::io::Writer;
use muban::math::{factorize, is_prime};
use std::iter::successors;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    // The scale bounds the modulus too, since a program pays for a table of that size.
    let most = choices.limit(1_000_000, MAX_MODULUS as usize);
    let most = *choices.scaled(1..=most, 8).0.end() as u64;
    let power = |base: u64| base.pow(most.ilog(base));
    let prime = (2..=most).rev().find(|&it| is_prime(it)).unwrap_or(1);
    let (any, small) = (choices.rng().int(1..=most), choices.rng().int(1..=12));
    let smooth = (2..20).fold(1, |m, it| if m % it != 0 && m * it <= most { m * it } else { m });
    let hint = choices.shape(&[power(2), smooth, prime, any, power(3), small, most, any]);
    let modulus = choices.hinted(1..=most, hint);

    let base = factorize(modulus).first().map_or(2, |&(prime, _)| prime);
    let queries = choices.list(choices.limit(1..=200_000, 0..=MAX_QUERIES), |choices, _| {
        let n = choices.value(0..=MAX_N);
        let rng = choices.rng();
        // A random k has so many carries that the answer is nearly always 0.
        let places = successors(Some(1u64), |place| place.checked_mul(base));
        let uncarried: u64 = places.map(|place| rng.int(0..=n / place % base) * place).sum();
        let hints = [rng.int(0..=n), rng.int(0..4), n + rng.int(0..2), uncarried + rng.int(0..3)];
        let hint = hints.get(rng.int(0..6)).copied().unwrap_or(uncarried);
        (n, choices.hinted(0..=choices.limit(n, MAX_N), hint))
    });
    out.line((queries.len(), modulus)).lines(queries);
}
