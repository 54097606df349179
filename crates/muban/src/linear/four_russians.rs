//! Adds to many rows of bits the xor of those that each picks among the same 64.
//!
//! The method of four Russians: eight rows have 256 xors, and a table of them takes one addition
//! each. After that a byte of picks costs one addition in place of four on average.

use super::bit_matrix::{add_words, ones};
use std::ops::Range;

/// With fewer rows, the tables cost more than they save.
const LEAST_ROWS: usize = 96;
/// The words of a row that the tables hold at a time, so that they stay in the second cache.
const BAND: usize = 16;

/// `rows` has a row for each of `picks`, and bit i of a pick stands for `sources[i]`. Only the
/// `words` of a row change, which reach to its end. A source that nothing picks may be empty.
pub(super) fn add_picked_rows(
    rows: &mut [u64],
    words: Range<usize>,
    sources: &[&[u64]; 64],
    picks: &[u64],
) {
    if words.is_empty() {
        return;
    }
    if picks.iter().filter(|&&pick| pick != 0).count() >= LEAST_ROWS {
        return add_from_tables(rows, words, sources, picks);
    }
    for (row, &pick) in rows.chunks_mut(words.end).zip(picks) {
        ones(pick).for_each(|i| add_words(&mut row[words.clone()], &sources[i][words.clone()]));
    }
}

fn add_from_tables(rows: &mut [u64], words: Range<usize>, sources: &[&[u64]; 64], picks: &[u64]) {
    let mut tables = vec![[[0; BAND]; 256]; 8];
    for start in words.clone().step_by(BAND) {
        for (table, sources) in tables.iter_mut().zip(sources.chunks(8)) {
            for (bit, source) in sources.iter().enumerate() {
                let mut band = [0; BAND];
                add_words(&mut band, source.get(start..).unwrap_or_default());
                for lower in 0..1 << bit {
                    let mut sum = table[lower];
                    add_words(&mut sum, &band);
                    table[lower | 1 << bit] = sum;
                }
            }
        }
        for (row, pick) in rows.chunks_mut(words.end).zip(picks).filter(|pair| *pair.1 != 0) {
            let mut sum = [0; BAND];
            for (table, byte) in tables.iter().zip(pick.to_le_bytes()) {
                add_words(&mut sum, &table[byte as usize]);
            }
            add_words(&mut row[start..], &sum);
        }
    }
}
