//! Standard input and output, as `run` and the prelude's macros share them.
//!
//! Each thread keeps a writer to standard output, which is dropped, and so flushed, when the thread
//! ends or calls `process::exit`. The writer of `run` prints into the same block.

use super::{Reader, Result, Writer};
use std::cell::RefCell;
use std::io::{ErrorKind::BrokenPipe, Read, stdin, stdout};

// None until the thread prints, since a flush waits for any other thread that has locked the stream.
thread_local!(pub(super) static STDOUT: RefCell<Option<Writer<'static>>> = None.into());

/// Runs `solve` on standard input and output, in O(1) beyond `solve` itself.
///
/// Bad input is reported on standard error and ends the process with status 2, as does output
/// that cannot be written; a closed pipe is no error. Input that `solve` leaves unread is ignored.
/// What was printed is sent before a read waits, and when `solve` calls `process::exit`.
///
/// # Panics
///
/// If both its reader and `input!` take from standard input: write `input! { from input, … }`.
/// The plain form does not check this.
pub fn run(solve: impl FnOnce(&mut Reader, &mut Writer) -> Result<()>) {
    #[cfg(not(feature = "lean"))]
    super::at_exit::arrange_flush();
    let mut out = Writer::new(stdout());
    out.block = STDOUT.with_borrow_mut(|kept| kept.insert(Writer::new(stdout())).block.clone());
    let solved = solve(&mut Reader::new(Stdin(false)), &mut out);
    match (solved, out.flush().and(STDOUT.take().map_or(Ok(()), |mut kept| kept.flush()))) {
        (Err(error), _) => eprintln!("<stdin>:{error}"),
        (_, Err(error)) if std::io::Error::kind(&error) != BrokenPipe => eprintln!("{error}"),
        _ => return,
    }
    std::process::exit(2)
}

/// Standard input, and whether it is read for `input!`. It sends what was printed before it waits.
#[allow(unused)]
pub(super) struct Stdin(pub(super) bool);

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        #[cfg(not(feature = "lean"))]
        check_one_reader(self.0);
        STDOUT.with_borrow_mut(|out| out.as_mut().map(|out| out.status = out.flush()));
        stdin().read(buffer)
    }
}

/// Each reader takes whole blocks, so a second one would start in the middle of the text.
#[cfg(not(feature = "lean"))]
fn check_one_reader(is_for_macros: bool) {
    static FIRST: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
    let is_alone = *FIRST.get_or_init(|| is_for_macros) == is_for_macros;
    assert!(is_alone, "{}", "beside the reader of io::run, write input! { from input, ... }");
}
