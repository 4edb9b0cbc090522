//! Remembers a failed write of cilvm's own to stdout or stderr, so that the command cannot end as
//! if all were well.

use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

const CANNOT_WRITE: u8 = 2;
const READER_GONE: u8 = 141;

static FIRST_FAILURE: OnceLock<ErrorKind> = OnceLock::new();

pub fn print(bytes: &[u8]) {
    finish_printing(io::stdout().write_all(bytes));
}

/// Flushes stdout after a write with this result, and tells of a failure. A reader that has gone is
/// no news.
pub fn finish_printing(written: io::Result<()>) {
    let written = written.and_then(|()| io::stdout().flush());
    note_failure(&written);
    if let Err(error) = written
        && error.kind() != ErrorKind::BrokenPipe
    {
        note_failure(&writeln!(
            io::stderr(),
            "error: cannot write to stdout: {error}"
        ));
    }
}

pub fn note_failure(written: &io::Result<()>) {
    if let Err(error) = written {
        FIRST_FAILURE.get_or_init(|| error.kind());
    }
}

/// What a command that ended with `code` exits with. Its own failure is the greater news.
pub fn final_exit_code(code: u8) -> u8 {
    match (code, FIRST_FAILURE.get()) {
        (0, Some(ErrorKind::BrokenPipe)) => READER_GONE,
        (0, Some(_)) => CANNOT_WRITE,
        _ => code,
    }
}
