//! Algorithms on sets of integer points.
