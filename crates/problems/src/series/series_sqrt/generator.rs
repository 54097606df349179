use super::solution::MAX_TERMS;
use crate::random::Choices;
use crate::series::coefficients::late_series;
use muban::io::Writer;
use muban::math::Mod998244353 as Mint;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let mut f = late_series(choices, MAX_TERMS);
    // Left to chance, half of the lowest coefficients would have no root.
    let hint = choices.shape(&[1, 1, 0, 1, 1]);
    if let (1, Some(lowest)) = (choices.hinted(0..=1, hint), f.iter_mut().find(|x| **x != 0)) {
        *lowest = Mint::new(*lowest).pow(2).value();
    }
    out.line(f.len()).words(f);
}
