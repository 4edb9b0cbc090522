//! A program that is stopped from outside: by a closed pipe, by the clock or by Ctrl-C.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin};

use crate::{Folder, Outcome, PRINT, main_with, spawn};

const READ: &str = "call string [mscorlib]System.Console::ReadLine()";

/// cilvm, once its program has printed `ready` and is at `body`, on line 3. Its stdin stays open.
struct Running {
    child: Child,
    stdin: ChildStdin,
}

impl Running {
    fn at(body: &str, options: &[&str]) -> Self {
        let folder = Folder::of(&[(
            "a.il",
            &main_with(&format!("ldstr \"ready\" {PRINT}\n{body}")),
        )]);
        let mut child = spawn(&folder.0, &[&["run", "a.il"], options].concat());
        let mut line = String::new();
        BufReader::with_capacity(1, child.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        assert_eq!(line, "ready\n");
        Self {
            stdin: child.stdin.take().unwrap(),
            child,
        }
    }

    fn outcome(self) -> Outcome {
        Outcome::wait_for(self.child)
    }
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
    for piece in "café\n".as_bytes().chunks(4) {
        running.stdin.write_all(piece).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    running.outcome().exits(0).prints("café\n");
}

#[cfg(unix)]
mod ctrl_c {
    use std::io::Read;
    use std::process::{Child, Command};

    use super::{READ, Running};
    use crate::{Folder, Outcome, main_with, returning, spawn};

    fn press(child: &Child) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    #[test]
    fn says_where_the_program_was() {
        for body in ["again: br again", &format!("{READ} pop")] {
            let running = Running::at(body, &[]);
            press(&running.child);
            running
                .outcome()
                .exits(130)
                .says("error: interrupted")
                .says("a.il:3:");
        }
    }

    #[test]
    fn ends_a_whole_run_of_tests() {
        let quick = returning(0);
        let endless = main_with("again: br again");
        let folder = Folder::of(&[("a.il", &quick), ("y.il", &endless), ("z.il", &quick)]);
        (0..100).for_each(|number| folder.write(&format!("quick/{number}.il"), &quick));
        let mut child = spawn(&folder.0, &["test", "a.il", "quick", "y.il", "z.il"]);
        child
            .stderr
            .as_mut()
            .unwrap()
            .read_exact(&mut [0; "ok   a.il\n".len()])
            .unwrap();
        press(&child);
        Outcome::wait_for(child).exits(130).never_says("z.il");
    }
}
