//! The command under `ulimit -v`.

use crate::common::binary::{Outcome, shell};

/// Runs `cilvm COMMAND` on a sample, in an address space of this size.
fn capped(mebibytes: u64, command: &str) -> Outcome {
    let kibibytes = mebibytes << 10;
    let script = format!("ulimit -v {kibibytes}; exec \"$0\" {command} il-samples/generations.il");
    Outcome::of(&mut shell(&script))
}

#[test]
fn the_default_heap_shrinks_to_fit_and_says_so() {
    for (cap, command, heap) in [
        (4096, "run", "512M"),
        (1024, "run", "128M"),
        (1100, "check", "64M"),
        (4096, "test", "256M"),
    ] {
        capped(cap, command)
            .exits(0)
            .says(&format!("runs with --max-heap {heap}"));
    }
}

#[test]
fn with_room_nothing_is_said() {
    assert_eq!(capped(16 << 10, "run").exits(0).stderr, "");
}

#[test]
fn verify_runs_under_a_cap() {
    capped(512, "verify").exits(0);
}

#[test]
fn what_cannot_fit_names_the_option_to_lower() {
    for (cap, command) in [
        (4096, "run --max-heap 2G"),
        (1024, "run --max-stack 1G"),
        (128, "run"),
    ] {
        capped(cap, command)
            .exits(2)
            .says("lower --max-heap")
            .says("--max-stack");
    }
}
