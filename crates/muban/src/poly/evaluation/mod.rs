//! Values, shifts and composition of polynomials, and recurrences.
