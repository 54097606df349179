//! Sums and counts over the integers up to a bound.
