//! The library's sources, carried so that an installed `muban` needs no checkout.

/// Every source file of the library: its path below `src/`, with forward slashes, and its text.
pub const LIBRARY_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/library_files.rs"));

/// The version of the library in [`LIBRARY_FILES`].
pub const LIBRARY_VERSION: &str = env!("MUBAN_LIBRARY_VERSION");

// The library's doctests run here, since this edition builds them all as one program.
#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/library_examples.rs"));
