//! Divisions that a small or composite modulus may not allow.

use crate::math::Modular;

/// Whether every number from 1 to `largest` has an inverse.
pub(super) fn has_inverses_up_to<T: Modular>(largest: usize) -> bool {
    // A composite modulus has a factor below 2^16.
    let (modulus, tried) = (T::modulus(), largest.min(1 << 16) as u32);
    modulus == 1 || largest < modulus as usize && (2..=tried).all(|factor| modulus % factor != 0)
}

/// The inverses of all the values for the price of one, or `None` if any has none.
pub(super) fn inverse_each<T: Modular>(values: &[T]) -> Option<Vec<T>> {
    let (mut inverses, mut product) = (Vec::with_capacity(values.len()), T::new(1));
    for &value in values {
        inverses.push(product);
        product *= value;
    }
    let mut inverse = product.inverse()?;
    for (before, &value) in inverses.iter_mut().zip(values).rev() {
        *before *= inverse;
        inverse *= value;
    }
    Some(inverses)
}
