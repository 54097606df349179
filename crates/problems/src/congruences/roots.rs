//! Judging a line that holds a root or -1.

use crate::checking::ensure;
use muban::io::{Reader, Result};
use muban::math::pow_mod;

/// The residue that the output claims. It may be -1 only where the answer is.
pub(super) fn claimed_root(
    output: &mut Reader,
    answer: &mut Reader,
    modulus: u64,
) -> Result<Option<u64>> {
    let known: i128 = answer.read()?;
    let root = output.int("root", -1..i128::from(modulus))?;
    ensure!(root >= 0 || known < 0, output, "a root exists, such as {known}");
    Ok(u64::try_from(root).ok())
}

/// The output must solve x^`degree` ≡ `value`, if anything does.
pub(super) fn check_root(
    output: &mut Reader,
    answer: &mut Reader,
    [degree, value, prime]: [u64; 3],
) -> Result<()> {
    if let Some(root) = claimed_root(output, answer, prime)? {
        let (power, value) = (pow_mod(root, degree, prime), value % prime);
        ensure!(power == value, output, "{root}^{degree} is {power} modulo {prime}, not {value}");
    }
    Ok(())
}
