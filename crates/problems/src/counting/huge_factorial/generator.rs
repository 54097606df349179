use super::solution::{MAX_N, MAX_QUERIES};
use crate::random::Choices;
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    const LAST: u64 = 998_244_352;
    // The work grows with the square root of the distance from 0 or from the modulus.
    let root = *choices.scaled(0..=32_000, 12).0.end() as u64;
    let far = LAST.min(root * root);
    let numbers = choices.list(choices.limit(1..=5, 0..=MAX_QUERIES), |choices, _| {
        let (any, near) = (choices.rng().int(0..=far), choices.rng().int(0..=2));
        let (middle, edge) = (far / 2 + near, (1 << any.max(1).ilog2()) + near - 1);
        let hint = choices.shape(&[middle, any, LAST - any, near, far, edge, any, LAST - 1 + near]);
        let n =
            choices.hinted(0..=far + 2, if hint > far + 2 { hint.abs_diff(LAST) } else { hint });
        let origin = if hint > LAST { 2 } else { usize::from(hint > far + 2) };
        match choices.hinted(0..=choices.limit(1, 2), origin) {
            0 => n.min(LAST),
            1 => LAST.saturating_sub(n),
            _ => choices.value(LAST + 1..=MAX_N),
        }
    });
    out.line(numbers.len()).lines(numbers);
}
