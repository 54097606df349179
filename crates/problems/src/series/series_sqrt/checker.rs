use super::solution::read_series;
use crate::checking::ensure;
use muban::io::{Reader, Result};
use muban::math::Mod998244353 as Mint;
use muban::poly::convolution;

pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    let f = read_series(input)?;
    let first: i64 = output.int("coefficient", -1..Mint::modulus().into())?;
    if first == -1 {
        ensure!(answer.read::<i64>()? == -1, output, "the series has a square root");
        return Ok(());
    }
    let rest = output.ints(f.len() - 1, "coefficient", 0..Mint::modulus())?;
    let root = Vec::from_iter([first as u32].into_iter().chain(rest).map(Mint::raw));
    for (power, (found, wanted)) in convolution(&root, &root).into_iter().zip(f).enumerate() {
        ensure!(found == wanted, output, "the square has {found} at x^{power}, not {wanted}");
    }
    Ok(())
}
