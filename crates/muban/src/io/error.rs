//! What is wrong with an input, and where.

use std::fmt;

/// The result of reading.
pub type Result<T> = std::result::Result<T, Error>;

/// Bad input. It prints as `LINE:COLUMN: cause`; both count from 1, the column in characters.
// Boxed, so that a `Result` of an integer travels in registers.
#[cfg(not(feature = "lean"))]
pub struct Error(pub(super) Box<(ErrorKind, String)>);

/// Bad input. It prints as `LINE:COLUMN: cause`; both count from 1, the column in characters.
#[cfg(feature = "lean")]
#[derive(Debug)]
pub struct Error(pub(super) Box<(ErrorKind, String)>);

/// The sort of fault, for callers that treat them apart, as a checker does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The source could not be read, or the output could not be sent.
    Io,
    /// A token is missing, left over, or not of the type asked for.
    Format,
    /// A well-formed token has a value that is not allowed.
    Value,
}

impl Error {
    /// The sort of fault, in O(1).
    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.1)
    }
}

// `unwrap` and a `main` that returns the error print this form.
#[cfg(not(feature = "lean"))]
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.1)
    }
}

impl std::error::Error for Error {}

/// So that `out.flush()?` works beside reading. Such an error has no line and column.
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self(Box::new((ErrorKind::Io, error.to_string())))
    }
}
