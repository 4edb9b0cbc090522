//! A program that is stopped from outside, by a closed pipe or by the clock.

use std::io::{Read, Write};
use std::process::{Child, ChildStdin};
use std::thread;
use std::time::Duration;

use crate::common::binary::Outcome;
use crate::folder::Folder;
use crate::programs::{PRINT, READ, main_with};

/// A `cilvm run` that has not ended. Its stdin stays open, so a program that reads has to wait.
pub struct Running {
    pub child: Child,
    stdin: ChildStdin,
}

impl Running {
    /// Returns once the program has got to `body`, which is on line 3.
    pub fn at(body: &str, options: &[&str]) -> Self {
        let folder = Folder::with_program(main_with(&format!("ldstr \"ready\" {PRINT}\n{body}")));
        let mut child = folder.spawn(&[&["run", "a.il"], options].concat());
        await_text(child.stdout.as_mut().unwrap(), "ready\n");
        let stdin = child.stdin.take().unwrap();
        Self { child, stdin }
    }

    pub fn outcome(self) -> Outcome {
        Outcome::wait_for(self.child)
    }
}

/// Reads exactly this text, and leaves what follows in the pipe.
#[track_caller]
pub fn await_text(pipe: &mut impl Read, text: &str) {
    let mut bytes = vec![0; text.len()];
    pipe.read_exact(&mut bytes).unwrap();
    assert_eq!(String::from_utf8_lossy(&bytes), text);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut running = Running::at(&format!("again: ldstr \"more\" {PRINT} br again"), &[]);
    drop(running.child.stdout.take());
    assert_eq!(running.outcome().exits(141).stderr, "");
}

#[test]
fn the_time_limit_stops_a_wait_for_input() {
    Running::at(&format!("{READ} pop"), &["--timeout", "1"])
        .outcome()
        .exits(124)
        .says("a.il:3:1");
}

#[test]
fn a_line_may_arrive_in_pieces() {
    let mut running = Running::at(&format!("{READ} {PRINT}"), &[]);
    // The first piece ends in the middle of the last letter.
    for piece in "café\n".as_bytes().chunks(4) {
        running.stdin.write_all(piece).unwrap();
        thread::sleep(Duration::from_millis(100));
    }
    running.outcome().exits(0).prints("café\n");
}
