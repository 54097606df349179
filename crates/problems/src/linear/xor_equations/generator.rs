use super::solution::MAX_SIDE;
use crate::linear::bit_matrices::{random_words, write_words};
use crate::linear::matrices::side;
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let [n, m] = [(); 2].map(|()| side(choices, 1..=choices.limit(4096, MAX_SIDE)));
    let (height, width) = choices.shape(&[
        (n, m),
        (n, m),
        (n / 2, m),
        (n, m),
        (n, m / 8),
        (n / 8, m),
        (n, m),
        (n, m),
    ]);
    let (n, m) = (choices.hinted(1..=n, height), choices.hinted(1..=m, width));
    let words = random_words(choices, n, m);
    write_words(out.line((n, m)), &words, m);
    // A planted solution, which one wrong equation may spoil.
    let planted: Vec<u64> = (0..m.div_ceil(64)).map(|_| choices.rng().bits()).collect();
    let wrong = choices.rng().int(0..3 * n);
    for (index, row) in words.chunks(planted.len()).enumerate() {
        let ones: u32 = row.iter().zip(&planted).map(|(a, x)| (a & x).count_ones()).sum();
        out.put(choices.hinted(0..=1, (ones + u32::from(index == wrong)) % 2));
    }
    out.put("\n");
}
