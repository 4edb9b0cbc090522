//! Runs `cilvm debug` with its commands piped in.

use std::io::{Read, Write, pipe};

use crate::common::binary::command;

#[derive(Debug, PartialEq, Eq)]
pub struct Session {
    pub code: i32,
    /// Stdout and stderr, as a terminal would mix them.
    pub text: String,
}

pub fn debug(arguments: &[&str], commands: &str) -> Session {
    let (mut reader, writer) = pipe().unwrap();
    let mut child = command(&["debug"])
        .args(arguments)
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    // The write fails if the debugger has ended early, which some tests have it do.
    let _ = child.stdin.take().unwrap().write_all(commands.as_bytes());
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    let code = child.wait().unwrap().code().unwrap();
    Session { code, text }
}
