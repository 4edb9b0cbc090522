//! The memory that `check` needs follows what is alive, and not the length of the run.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// A record for each round would take at least 6 MiB.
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
        let mut child = Command::new(env!("CARGO_BIN_EXE_cilvm"))
            .args([
                "check",
                "tests/hazards/programs/endurance.il",
                "--gen0-size",
                "64K",
                "--",
                name,
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let [early, late] = [ROUNDS; 2].map(|rounds| {
            writeln!(input, "{rounds}").unwrap();
            assert_eq!(output.next().unwrap().unwrap(), "done");
            peak_kib(child.id())
        });
        drop(input);
        assert!(child.wait().unwrap().success());
        assert!(
            late <= early + TOLERATED_KIB,
            "{name}: from {early} KiB to {late} KiB"
        );
    }
}
