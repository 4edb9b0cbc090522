//! The command under `ulimit -v`.

use std::process::Command;

/// The exit code and stderr.
fn capped(mebibytes: u64, arguments: &str) -> (Option<i32>, String) {
    let script = format!("ulimit -v {}; exec \"$0\" {arguments}", mebibytes << 10);
    let mut command = Command::new("sh");
    command
        .args(["-c", &script, env!("CARGO_BIN_EXE_cilvm")])
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = command.output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn the_default_heap_shrinks_to_fit_and_says_so() {
    for (cap, command, heap) in [
        (4096, "run", "512M"),
        (1024, "run", "128M"),
        (1024, "check", "64M"),
        (4096, "test", "256M"),
    ] {
        let (code, said) = capped(cap, &format!("{command} il-samples/generations.il"));
        assert!(
            code == Some(0) && said.contains(&format!("runs with --max-heap {heap}")),
            "{cap} {command}: {said}"
        );
    }
}

#[test]
fn with_room_nothing_is_said() {
    assert_eq!(
        capped(16 << 10, "run il-samples/generations.il"),
        (Some(0), String::new())
    );
}

#[test]
fn verify_runs_under_a_cap() {
    assert_eq!(capped(512, "verify il-samples/generations.il").0, Some(0));
}

#[test]
fn what_cannot_fit_names_the_option_to_lower() {
    for (cap, options) in [(4096, "--max-heap 2G"), (1024, "--max-stack 1G"), (128, "")] {
        let (code, said) = capped(cap, &format!("run {options} il-samples/generations.il"));
        assert!(
            code == Some(2) && said.contains("lower --max-heap") && said.contains("--max-stack"),
            "{said}"
        );
    }
}
