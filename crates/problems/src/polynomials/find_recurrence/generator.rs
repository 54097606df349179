use super::solution::MAX_TERMS;
use crate::polynomials::residues::{MODULUS, parameter, residue};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let n = choices.size(0..=choices.limit(10_000, MAX_TERMS));
    // The terms follow a short rule or none, except that one may be out of line.
    let hint = choices.shape(&[n, 0, 1, 2, 3, (n / 3).min(100)]);
    let order = choices.hinted(0..=n, hint);
    let rule = Vec::from_iter((0..order).map(|_| parameter(choices, 3)));
    let stray = choices.int(0..=2 * n);
    let mut terms: Vec<u32> = Vec::new();
    for i in 0..n {
        let term = if i < order || i == stray {
            residue(choices)
        } else {
            let products =
                rule.iter().zip(terms.iter().rev()).map(|(&c, &a)| c as u128 * a as u128);
            (products.sum::<u128>() % MODULUS as u128) as u32
        };
        terms.push(term);
    }
    out.line(n).words(terms);
}
