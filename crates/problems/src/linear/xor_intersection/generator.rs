use super::solution::{MAX_CASES, MAX_LENGTH};
use crate::random::Choices;
use muban::io::Writer;
use muban::linear::XorBasis;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let (longest, top) = choices.limit((30, (1 << 30) - 1), (MAX_LENGTH, u64::MAX));
    let shared = choices.shape(&[0.5, 0.0, 1.0, 0.2, 0.5, 0.3, 0.8, 0.0]);
    let bits = choices.shape(&[64, 3, 64, 6, 12, 20, 64, 64]);
    let has_short_lists = choices.shape(&[true, true, true, true, true, true, true, false]);
    let cases = choices.list(1..=choices.limit(100_000, MAX_CASES), |choices, _| {
        let mut lists: [Vec<u64>; 2] = Default::default();
        for side in 0..2 {
            let (lengths, full) = choices.scaled(0..=longest, 1);
            let len = if has_short_lists {
                choices.rng().int(0..=full) >> choices.rng().int(0..5)
            } else {
                full
            };
            lists[side] = choices.hinted_list(lengths, len, |choices, _| {
                let rng = choices.rng();
                let picks = rng.bits();
                let hint = if side == 1 && rng.chance(shared) {
                    let picked =
                        lists[0].iter().enumerate().filter(|(i, _)| picks >> (i % 64) & 1 == 1);
                    picked.fold(0, |xor, (_, value)| xor ^ value)
                } else {
                    picks >> (64 - bits) & top
                };
                choices.hinted(0..=top, hint)
            });
            if !choices.is_wide() {
                lists[side] = XorBasis::from_iter(lists[side].iter().copied()).values().collect();
            }
        }
        lists
    });
    out.line(cases.len());
    for list in cases.iter().flatten() {
        out.words([list.len() as u64].iter().chain(list));
    }
}
