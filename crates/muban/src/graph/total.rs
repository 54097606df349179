//! Sums that may leave their type on the way and come back.
//!
//! The methods have rare names, since a bundle keeps a method whenever its name is used.

use crate::Integer;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Total<W> {
    wrapped: W,
    /// How often the sum has wrapped upwards, less how often downwards.
    laps: isize,
}

impl<W: Integer> Total<W> {
    pub(crate) const NOTHING: Self = Self { wrapped: W::ZERO, laps: 0 };

    pub(crate) fn with_term(self, term: W) -> Self {
        let (wrapped, lap) = wrapping_sum(self.wrapped, term);
        Self { wrapped, laps: self.laps + lap }
    }

    pub(crate) fn plus_total(self, other: Self) -> Self {
        Self { laps: self.laps + other.laps, ..self }.with_term(other.wrapped)
    }

    pub(crate) fn minus_total(self, other: Self) -> Self {
        let (before, term) = (self.wrapped, other.wrapped);
        let rest = W::wrapping_from(before.wrapping_i128().wrapping_sub(term.wrapping_i128()));
        let lap = isize::from(term < W::ZERO) - isize::from(rest > before);
        Self { wrapped: rest, laps: self.laps - other.laps + lap }
    }

    /// The sum, if it fits.
    pub(crate) fn fitting(self) -> Option<W> {
        (self.laps == 0).then_some(self.wrapped)
    }
}

/// The low bits of the sum, and 1 if it wrapped upwards or -1 if downwards.
#[inline]
pub(super) fn wrapping_sum<W: Integer>(before: W, term: W) -> (W, isize) {
    let sum = W::wrapping_from(before.wrapping_i128().wrapping_add(term.wrapping_i128()));
    (sum, isize::from(sum < before) - isize::from(term < W::ZERO))
}
