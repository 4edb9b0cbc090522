//! Replays the sessions in `transcripts/` and in the manual, and compares all that they print.
//!
//! After a change that is meant, `BLESS=1 cargo test --test debugger` writes them anew.

use std::path::Path;

use crate::common::bless::assert_matches_file;
use crate::common::files::{files_in, read};
use crate::session::debug;

const START: &str = "\n$ cilvm debug ";
const PROMPT: &str = "(cilvm) ";

/// The text, with what each of its sessions prints now. A session runs from its command line to the
/// next one, or to the end of the file or of its block of Markdown.
fn replayed(text: &str) -> String {
    let (introduction, sessions) = text.split_once(START).expect("there is a session");
    let mut replayed = introduction.to_owned();
    for piece in sessions.split(START) {
        let (session, prose) = piece.split_at(piece.find("```").unwrap_or(piece.len()));
        let (command_line, lines) = session.split_once('\n').unwrap();
        let arguments: Vec<&str> = command_line.split(' ').collect();
        let commands: Vec<&str> = lines
            .lines()
            .filter_map(|line| line.strip_prefix(PROMPT))
            .collect();
        let printed = debug(&arguments, &commands.join("\n")).text;
        replayed += &format!("{START}{command_line}\n{printed}{prose}");
    }
    replayed
}

fn assert_repeats(path: &Path) {
    assert_matches_file(path, &replayed(&read(path)));
}

#[test]
fn each_transcript_repeats() {
    for path in files_in("tests/debugger/transcripts", "txt") {
        assert_repeats(&path);
    }
}

#[test]
fn the_sessions_in_the_manual_repeat() {
    assert_repeats(Path::new("docs/debugger.md"));
}
