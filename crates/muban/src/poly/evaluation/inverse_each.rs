//! Many modular inverses at once.

use crate::math::Modular;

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
