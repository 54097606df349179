use super::solution::MAX_TERMS;
use crate::polynomials::residues::{MODULUS, two_lists};
use crate::random::Choices;
use muban::io::Writer;
use std::collections::HashSet;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (mut xs, ys) = two_lists(choices, choices.limit(1 << 17, MAX_TERMS));
    // A repeated point gives way to the least one that is free.
    let (mut seen, mut spare) = (HashSet::new(), 0..MODULUS);
    for x in &mut xs {
        while !seen.insert(*x) {
            *x = spare.next().unwrap();
        }
    }
    out.line(xs.len()).words(xs).words(ys);
}
