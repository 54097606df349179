use super::solution::read_terms;
use crate::checking::{ensure, same_int};
use muban::io::{Reader, Result};
use muban::math::Mod998244353 as Mint;
use muban::poly::convolution;

pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    let terms = read_terms(input)?;
    let order: usize = same_int(output, answer, "order of the recurrence")?;
    let mut rule = vec![Mint::ZERO];
    for _ in 0..order {
        rule.push(Mint::raw(output.int("coefficient", 0..Mint::modulus())?));
    }
    let predictions = convolution(&terms, &rule);
    for (i, (term, given)) in terms.iter().zip(&predictions).enumerate().skip(order) {
        ensure!(given == term, output, "the recurrence gives {given} for a[{i}], not {term}");
    }
    Ok(())
}
