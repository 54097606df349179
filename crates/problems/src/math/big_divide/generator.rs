use super::solution::MAX_LEN;
use crate::random::{Choices, Scale};
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let longest = choices.limit(2_000_000, MAX_LEN - 1);
    let hint = choices.shape(&[0, 0, 0, 0, 0, 0, 0, 1]);
    // The cases share the judge's bound on all digits.
    let pairs = match (choices.hinted(0..=1, hint), choices.scale()) {
        (1, _) => choices.list(1..=2_000_000, |choices, _| {
            [0, 1].map(|least| choices.value(least..=9).to_string())
        }),
        (_, Scale::Exactly(_)) => vec![long_pair(choices, longest)],
        (_, Scale::AtMost(_)) => choices.cases(|choices| long_pair(choices, longest / 4)),
    };
    out.line(pairs.len()).lines(pairs);
}

/// Runs of nines and zeros bring the quotient near a whole number, where a guess goes wrong.
fn long_pair(choices: &mut Choices, longest: usize) -> [String; 2] {
    let [a, mut b] = [(); 2].map(|()| choices.word(1..=longest, "9012345678"));
    // A divisor of half the length takes the most work.
    let (half, any) = (b.len().div_ceil(2), choices.rng().int(1..=b.len()));
    let hint = choices.shape(&[half, half, any, b.len().isqrt(), b.len(), any, half]);
    b.truncate(choices.hinted(1..=b.len(), hint));
    if choices.chance(0.2) {
        b = format!("1{}{}", "0".repeat(b.len().saturating_sub(2)), choices.int(0..=1));
    }
    let padding = choices.limit("", "0");
    [(a, "0"), (b, "1")].map(|(digits, least)| match digits.trim_start_matches('0') {
        "" => least.to_owned(),
        digits => format!("{padding}{digits}"),
    })
}
