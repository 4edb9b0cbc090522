//! What cilvm itself writes to stdout and stderr.
//!
//! The first write that fails is remembered, so that the command cannot end as if all were well.

use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

use crate::{exit_code, wording};

static FIRST_FAILURE: OnceLock<ErrorKind> = OnceLock::new();

/// A program's own text, made unable to steer a terminal. Line ends and tabs stay.
pub fn printable(text: &str) -> String {
    wording::escaped(text, &['\n', '\t'])
}

/// Writes a line to stderr.
pub fn say(text: &str) {
    note_failure(&writeln!(io::stderr(), "{text}"));
}

/// Writes to stdout.
pub fn print(bytes: &[u8]) {
    finish_printing(io::stdout().write_all(bytes));
}

/// Writes what a program has written while its output was kept.
pub fn relay(output: &str, error_output: &str) {
    print(output.as_bytes());
    note_failure(&io::stderr().write_all(error_output.as_bytes()));
}

/// Flushes stdout after a write that had this result, and tells of any failure but a closed pipe.
pub fn finish_printing(written: io::Result<()>) {
    let written = written.and_then(|()| io::stdout().flush());
    note_failure(&written);
    if let Err(error) = written
        && error.kind() != ErrorKind::BrokenPipe
    {
        say(&format!("error: cannot write to stdout: {error}"));
    }
}

pub fn note_failure(written: &io::Result<()>) {
    if let Err(error) = written {
        FIRST_FAILURE.get_or_init(|| error.kind());
    }
}

/// A failed write changes the exit code only of a command that has otherwise succeeded.
pub fn final_exit_code(code: u8) -> u8 {
    match (code, FIRST_FAILURE.get()) {
        (exit_code::SUCCESS, Some(ErrorKind::BrokenPipe)) => exit_code::READER_GONE,
        (exit_code::SUCCESS, Some(_)) => exit_code::CANNOT_WRITE,
        _ => code,
    }
}
