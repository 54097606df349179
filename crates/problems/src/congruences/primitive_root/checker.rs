use crate::checking::ensure;
use crate::congruences::roots::claimed_root;
use muban::io::{Reader, Result};
use muban::math::{multiplicative_order, totient};

pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    for _ in 0..input.read::<usize>()? {
        let modulus = input.read()?;
        if let Some(root) = claimed_root(output, answer, modulus)? {
            let is_primitive = multiplicative_order(root, modulus) == Some(totient(modulus));
            ensure!(is_primitive, output, "{root} is not a primitive root modulo {modulus}");
        }
    }
    Ok(())
}
