//! Replays the sessions in `transcripts/` and in the manual, and compares all that they print.
//!
//! After a change that is meant, `BLESS=1 cargo test --test debugger` writes them anew.

use std::fs;
use std::io::{Read, Write, pipe};
use std::path::Path;
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;

const START: &str = "$ cilvm debug ";
const PROMPT: &str = "(cilvm) ";

/// Pipes `commands` in, and returns the exit code, and stdout and stderr as a terminal would mix
/// them.
pub fn debug(arguments: &[&str], commands: &str) -> (Option<i32>, String) {
    let (mut reader, writer) = pipe().unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_cilvm"))
        .arg("debug")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    // One that has ended early reads no more.
    let _ = child.stdin.take().unwrap().write_all(commands.as_bytes());
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    (child.wait().unwrap().code(), text)
}

/// A session runs from its command line to the end of the file, or of its block of Markdown.
fn replayed(text: &str) -> String {
    let mut pieces = text
        .split(&format!("\n{START}"))
        .map(str::to_owned)
        .collect::<Vec<_>>();
    assert!(pieces.len() > 1, "there is no session");
    for piece in &mut pieces[1..] {
        let (session, rest) = piece.split_at(piece.find("```").unwrap_or(piece.len()));
        let (arguments, lines) = session.split_once('\n').unwrap();
        let commands: Vec<&str> = lines
            .lines()
            .filter_map(|line| line.strip_prefix(PROMPT))
            .collect();
        let (_, printed) = debug(
            &arguments.split(' ').collect::<Vec<_>>(),
            &commands.join("\n"),
        );
        *piece = format!("{arguments}\n{printed}{rest}");
    }
    pieces.join(&format!("\n{START}"))
}

fn compare(path: &Path) {
    let expected = fs::read_to_string(path).unwrap();
    let actual = replayed(&expected);
    if std::env::var_os("BLESS").is_some() {
        return fs::write(path, actual).unwrap();
    }
    assert_eq!(
        expected,
        actual,
        "{} differs; BLESS=1 writes it anew",
        path.display()
    );
}

#[test]
fn each_transcript_repeats() {
    fs::read_dir("tests/debugger/transcripts")
        .unwrap()
        .for_each(|entry| compare(&entry.unwrap().path()));
}

#[test]
fn the_sessions_in_the_manual_repeat() {
    compare(Path::new("docs/debugger.md"));
}
