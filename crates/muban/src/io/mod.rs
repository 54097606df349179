//! Fast input that says where it went wrong, and fast output.
//!
//! ```no_run
//! use muban::io::{self, Reader, Writer};
//!
//! fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
//!     let n = input.read()?;
//!     let values: Vec<i64> = input.vec(n)?;
//!     out.line(values.iter().sum::<i64>());
//!     Ok(())
//! }
//!
//! fn main() {
//!     io::run(solve)
//! }
//! ```

mod at_exit;
#[cfg(not(feature = "lean"))]
mod digits;
mod error;
#[doc(hidden)]
pub mod input_macros;
pub(crate) mod layouts;
pub(crate) mod markers;
#[doc(hidden)]
pub mod output_macros;
mod parse;
#[cfg(feature = "lean")]
mod plain_scanner;
#[cfg(feature = "lean")]
mod plain_writer;
mod print;
mod reader;
#[cfg(not(feature = "lean"))]
mod scanner;
mod standard;
#[cfg(not(feature = "lean"))]
mod writer;

pub use error::{Error, ErrorKind, Result};
pub use parse::Parse;
#[cfg(feature = "lean")]
pub use plain_writer::Writer;
pub use print::{Fixed, Print};
pub use reader::Reader;
pub use standard::run;
#[cfg(not(feature = "lean"))]
pub use writer::Writer;
