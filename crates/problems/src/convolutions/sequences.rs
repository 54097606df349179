//! Inputs of this topic's problems.

use crate::random::Choices;
use muban::io::Writer;
use std::ops::RangeInclusive;

const MAX_RESIDUE: u32 = 998_244_352;
pub(super) const MAX_VALUE: i64 = 1_000_000_000;

/// The lengths that a list may have, and the one that it has when fresh.
type Length = (RangeInclusive<usize>, usize);

/// Two tables with a residue for each mask. `most_bits` bounds a wide input.
pub(super) fn write_mask_tables(choices: &mut Choices, out: &mut Writer, most_bits: u32) {
    let longest = 1 << choices.limit(20, most_bits);
    let (lengths, len) = choices.scaled(1..=longest, 2);
    let bits = choices.hinted(0..=lengths.end().ilog2(), len.ilog2());
    out.line(bits);
    for _ in 0..2 {
        out.words((0..1 << bits).map(|_| choices.value(0..=MAX_RESIDUE)));
    }
}

/// Two tables with a residue for each number from 1 up. `most` bounds a wide input.
pub(super) fn write_number_tables(choices: &mut Choices, out: &mut Writer, most: usize) {
    let pairs = choices.list(1..=choices.limit(1_000_000, most), |choices, _| {
        [(); 2].map(|()| choices.value(0..=MAX_RESIDUE))
    });
    out.line(pairs.len());
    for side in 0..2 {
        out.words(pairs.iter().map(|pair| pair[side]));
    }
}

/// In two of the shapes, one side is far shorter. `most` bounds a wide input.
pub(super) fn two_lengths(choices: &mut Choices, most: usize) -> [Length; 2] {
    choices.shape(&[[0, 0], [0, 0], [0, 0], [1, 0], [0, 0], [0, 1], [0, 0], [0, 0]]).map(|short| {
        let (lengths, len) = choices.scaled(1..=choices.limit(1 << 19, most), 1);
        (lengths, if short == 1 { choices.rng().int(1..=len.isqrt()) } else { len })
    })
}

/// Values up to [`MAX_VALUE`] whose differences never fall.
pub(super) fn convex(choices: &mut Choices, (lengths, len): Length) -> Vec<i64> {
    let mut slopes = choices.hinted_list(0..=lengths.end() - 1, len - 1, |choices, _| {
        choices.value(-MAX_VALUE..=MAX_VALUE)
    });
    slopes.sort_unstable();
    let total = |sign: i64| slopes.iter().map(|slope| (sign * slope).max(0)).sum::<i64>();
    let scale = 1 + (total(-1).max(total(1)) - 1) / MAX_VALUE;
    slopes.iter_mut().for_each(|slope| *slope /= scale);
    let fall = -slopes.iter().filter(|&&slope| slope < 0).sum::<i64>();
    let rise = fall + slopes.iter().sum::<i64>();
    let mut values = vec![fall + choices.value(0..=MAX_VALUE - fall.max(rise))];
    for slope in slopes {
        values.push(values[values.len() - 1] + slope);
    }
    values
}
