//! Random matrices of bits. One decision is 64 entries, since there are millions.

use super::matrices::side;
use crate::random::Choices;
use muban::io::Writer;
use muban::util::Rng;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Uniform,
    /// Dense, and of full rank.
    Independent,
    /// Some rows are sums of others.
    Dependent,
    Permutation,
    Sparse,
    NearlyOnes,
    /// Whole columns of zeros, which have no pivot.
    Gaps,
}

/// `n` up to `most`, then an n × n matrix.
pub(super) fn write_square(choices: &mut Choices, out: &mut Writer, most: usize) {
    let n = side(choices, 1..=most);
    write_words(out.line(n), &random_words(choices, n, n), n);
}

/// The rows one after another, each in whole words.
pub(super) fn random_words(choices: &mut Choices, height: usize, width: usize) -> Vec<u64> {
    use Shape::*;
    let shapes = [Independent, Dependent, Uniform, Permutation, Uniform, Sparse, NearlyOnes, Gaps];
    let (shape, stride) = (choices.shape(&shapes), width.div_ceil(64));
    let mut words = hints(choices.rng(), shape, height, stride);
    for (at, word) in words.iter_mut().enumerate() {
        let mask = u64::MAX >> (64 * (at % stride + 1)).saturating_sub(width);
        *word = choices.hinted(0..=mask, *word & mask);
    }
    words
}

pub(super) fn write_words(out: &mut Writer, words: &[u64], width: usize) {
    let digits: [[u8; 8]; 256] =
        std::array::from_fn(|byte| std::array::from_fn(|bit| b'0' + (byte >> bit & 1) as u8));
    let mut line = Vec::new();
    for row in words.chunks(width.div_ceil(64)) {
        line.clear();
        line.extend(row.iter().map(|word| word.to_le_bytes().map(|byte| digits[byte as usize])));
        out.bytes(&line.as_flattened().as_flattened()[..width]).put("\n");
    }
}

fn hints(rng: &mut Rng, shape: Shape, height: usize, stride: usize) -> Vec<u64> {
    let mut order: Vec<usize> = (0..height).collect();
    rng.shuffle(&mut order);
    let kept: Vec<u64> = (0..stride).map(|_| rng.bits()).collect();
    let mut words = Vec::new();
    for (lead, index) in order.iter().flat_map(|&lead| (0..stride).map(move |index| (lead, index)))
    {
        let unit = u64::from(lead / 64 == index) << (lead % 64);
        words.push(match shape {
            Shape::Independent if index <= lead / 64 => unit | rng.bits() & unit.wrapping_neg(),
            Shape::Permutation => unit,
            Shape::Sparse => rng.bits() & rng.bits() & rng.bits(),
            Shape::NearlyOnes => rng.bits() | rng.bits() | rng.bits(),
            Shape::Gaps => rng.bits() & kept[index],
            _ => rng.bits(),
        });
    }
    let changes = match shape {
        Shape::Independent => 8 * height,
        Shape::Dependent => rng.int(0..=2 * height),
        _ => 0,
    };
    for _ in 0..changes {
        let [row, first, second] = [(); 3].map(|()| rng.int(0..height) * stride);
        let first = if shape == Shape::Independent { row } else { first };
        if first != second {
            (0..stride).for_each(|k| words[row + k] = words[first + k] ^ words[second + k]);
        }
    }
    words
}
