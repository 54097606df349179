//! The numbers that inputs about polynomials are made of.

use crate::random::Choices;

pub(super) const MODULUS: u32 = 998244353;

pub(super) fn residue(choices: &mut Choices) -> u32 {
    choices.value(0..=MODULUS - 1)
}

/// From 1 to `longest` residues.
pub(super) fn residues(choices: &mut Choices, longest: usize) -> Vec<u32> {
    choices.list(1..=longest, |choices, _| residue(choices))
}

/// Two lists of one length, from 1 to `longest`.
pub(super) fn two_lists(choices: &mut Choices, longest: usize) -> (Vec<u32>, Vec<u32>) {
    choices.list(1..=longest, |choices, _| (residue(choices), residue(choices))).into_iter().unzip()
}

/// A residue that is often 0, ±1 or at most `near` from 0, whatever the other values look like.
pub(super) fn parameter(choices: &mut Choices, near: usize) -> u32 {
    let rng = choices.rng();
    let (close, any) = (rng.int(1..=near as u32), rng.int(0..MODULUS));
    let hint = [0, 1, MODULUS - 1, close, MODULUS - close, any, any, any][rng.int(0..8)];
    choices.hinted(0..=MODULUS - 1, hint)
}
