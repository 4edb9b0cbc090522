//! The memory that `check` needs follows what is alive, and not the length of the run.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::common::binary::{Outcome, command};

/// A provenance for each round would take at least 6 MiB.
const ROUNDS: u32 = 150_000;
const TOLERATED_KIB: u64 = 2048;

fn peak_kib(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn a_longer_run_needs_no_more_memory() {
    for name in [
        "pin",
        "pin-fresh",
        "as-pointer",
        "stackalloc",
        "native",
        "handle",
        "finalizer",
        "exception",
    ] {
        let program = "tests/hazards/programs/endurance.il";
        let arguments = ["check", program, "--gen0-size", "64K", "--", name];
        let mut child = command(&arguments).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut peak_after_more_rounds = || {
            writeln!(input, "{ROUNDS}").unwrap();
            assert_eq!(output.next().unwrap().unwrap(), "done");
            peak_kib(child.id())
        };
        let early = peak_after_more_rounds();
        let late = peak_after_more_rounds();
        drop(input);
        Outcome::wait_for(child).exits(0);
        assert!(
            late <= early + TOLERATED_KIB,
            "{name}: from {early} KiB to {late} KiB"
        );
    }
}
