//! Random matrices of residues.

use crate::Scale;
use crate::random::Choices;
use muban::io::Writer;
use std::ops::RangeInclusive;

pub(crate) const PRIME: u32 = 998_244_353;

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Uniform,
    /// Ties, extremes and the other flavours of values.
    Flavored,
    /// Some rows are combinations of earlier ones.
    Dependent,
    /// One entry in each row and column, so every pivot needs a swap.
    Permutation,
    Sparse,
    /// Only zeros on the diagonal and under it.
    Nilpotent,
    /// A small block, again and again along the diagonal.
    Blocks,
    /// Multiples of 2 or 3, which have no inverse under many moduli.
    Multiples,
}

use Shape::*;
pub(crate) const SHAPES: [Shape; 8] =
    [Uniform, Dependent, Flavored, Permutation, Multiples, Sparse, Blocks, Nilpotent];

/// A side of a matrix. Past 32 it grows as the root of the scale, so the input grows as the scale.
pub(crate) fn side(choices: &mut Choices, range: RangeInclusive<usize>) -> usize {
    let (Scale::AtMost(scale) | Scale::Exactly(scale)) = choices.scale();
    let most = scale.saturating_mul(32).isqrt().clamp(*range.start(), *range.end());
    choices.size(*range.start()..=most)
}

/// The height and width of a matrix with at most `most_entries`: square, tall, wide or empty.
pub(super) fn any_sides(
    choices: &mut Choices,
    longest: usize,
    most_entries: usize,
) -> (usize, usize) {
    let square = side(choices, 0..=most_entries.isqrt());
    let thin = choices.rng().int(1..=4);
    let short = choices.shape(&[square, square, thin, square, 1, square, square / 2, 0]);
    let short = choices.hinted(0..=square, short);
    let room = longest.min(most_entries / short.max(1));
    // Only a thin matrix can follow the scale with its long side.
    let long = if short <= 4 { choices.size(0..=room) } else { side(choices, 0..=room) };
    if choices.chance(0.5) { (short, long) } else { (long, short) }
}

/// `n` from `sizes`, then an n × n matrix modulo [`PRIME`].
pub(super) fn write_square(choices: &mut Choices, out: &mut Writer, sizes: RangeInclusive<usize>) {
    let n = side(choices, sizes);
    write_matrix(choices, out.line(n), (n, n), PRIME);
}

pub(crate) fn write_matrix(
    choices: &mut Choices,
    out: &mut Writer,
    (height, width): (usize, usize),
    modulus: u32,
) {
    let (shape, modulus) = (choices.shape(&SHAPES), u64::from(modulus));
    let mut targets: Vec<usize> = (0..height.max(width)).collect();
    let rng = choices.rng();
    rng.shuffle(&mut targets);
    let (block, dependent_share) = (rng.int(1..=3), [0.1, 0.5, 0.9][rng.int(0..3)]);
    let mut entries: Vec<u64> = Vec::new();
    for i in 0..height {
        let rng = choices.rng();
        let mixture = (i > 0 && rng.chance(dependent_share))
            .then(|| (rng.int(0..i), rng.int(0..i), rng.int(0..modulus)));
        for j in 0..width {
            let (at, rng) = (|i: usize, j: usize| entries[i * width + j], choices.rng());
            let hint = match (shape, mixture) {
                (Flavored, _) => {
                    entries.push(choices.value(0..=modulus - 1));
                    continue;
                }
                (Dependent, Some((a, b, factor))) => (at(a, j) + factor * at(b, j)) % modulus,
                (Permutation, _) if j != targets[i] => 0,
                (Sparse, _) if rng.int(0..width) >= 3 => 0,
                (Nilpotent, _) if j <= i => 0,
                (Blocks, _) if i / block != j / block => 0,
                (Blocks, _) if i >= block => at(i % block, j % block),
                (Multiples, _) => rng.int(0..modulus) * rng.int(2..=3) % modulus,
                _ => rng.int(0..modulus),
            };
            entries.push(choices.hinted(0..=modulus - 1, hint));
        }
        out.line(&entries[i * width..]);
    }
}
