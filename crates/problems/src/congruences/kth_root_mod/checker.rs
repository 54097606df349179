use crate::congruences::roots::check_root;
use muban::io::{Reader, Result};

pub(super) fn check(input: &mut Reader, output: &mut Reader, answer: &mut Reader) -> Result<()> {
    for _ in 0..input.read::<usize>()? {
        check_root(output, answer, input.read()?)?;
    }
    Ok(())
}
