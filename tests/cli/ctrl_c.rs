//! What Ctrl-C does to `run` and to `test`.

use std::process::Child;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::common::binary::Outcome;
use crate::folder::Folder;
use crate::programs::{READ, main_with, returning};
use crate::stopping::{Running, await_text};

fn press_ctrl_c(child: &Child) {
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
}

#[test]
fn it_says_where_the_program_was() {
    for body in ["again: br again", &format!("{READ} pop")] {
        let running = Running::at(body, &[]);
        press_ctrl_c(&running.child);
        running
            .outcome()
            .exits(130)
            .says("error: interrupted")
            .says("a.il:3:");
    }
}

#[test]
fn it_ends_a_whole_run_of_tests() {
    let quick = returning(0);
    let endless = main_with("again: br again");
    let folder = Folder::of(&[("a.il", &quick), ("y.il", &endless), ("z.il", &quick)]);
    // The signal most likely comes among these, which end too soon to notice it themselves.
    for number in 0..100 {
        folder.write(format!("quick/{number}.il"), &quick);
    }
    let mut child = folder.spawn(&["test", "a.il", "quick", "y.il", "z.il"]);
    await_text(child.stderr.as_mut().unwrap(), "ok   a.il\n");
    press_ctrl_c(&child);
    Outcome::wait_for(child).exits(130).never_says("z.il");
}
