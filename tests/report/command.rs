//! The options on the command line.

use std::fs;

use pretty_assertions::assert_eq;

use crate::common::binary::cilvm;
use crate::{MARKUP, PINNING};

/// The page of a run that must end with this exit code.
#[track_caller]
fn report(arguments: &[&str], code: i32) -> String {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("out.html");
    cilvm(&[arguments, &["--report", page.to_str().unwrap()]].concat()).exits(code);
    fs::read_to_string(page).unwrap()
}

#[test]
fn traces_and_statistics_leave_stdout_to_the_program() {
    let plain = cilvm(&["run", PINNING]).exits(0);
    assert_eq!(plain.stderr, "");
    let traced = cilvm(&["run", "--trace", "gc,il", "--stats", PINNING])
        .exits(0)
        .prints(&plain.stdout);
    for start in [
        "il il-samples/",
        "gc 2 (",
        "time  ",
        "collections   2 (gen 0: 0, gen 1: 0, gen 2: 2)",
    ] {
        let is_there = traced.stderr.lines().any(|line| line.starts_with(start));
        assert!(is_there, "{start}");
    }
}

#[test]
fn the_page_is_written_however_the_run_ends() {
    let endless = [
        "run",
        "--timeout",
        "0.05",
        "-D",
        "COLLECTIONS=2000000000",
        "tests/report/programs/churn.il",
    ];
    let endings = [
        (&["run", PINNING][..], 0, "Exited"),
        (&["run", MARKUP][..], 134, "Stopped"),
        (&endless[..], 124, "Timed out"),
    ];
    for (arguments, code, word) in endings {
        let outcome = format!(r#""outcome":"{word} with"#);
        assert!(report(arguments, code).contains(&outcome), "{word}");
    }
}

#[test]
fn check_puts_its_findings_on_the_page() {
    for kind in ["unpinned-pointer", "leaked-pin"] {
        let sample = format!("il-samples/hazards/{kind}.il");
        let page = report(&["check", "--trace", "il", &sample], 66);
        let finding = format!(r#""findings":[{{"kind":"{kind}""#);
        assert!(page.contains(&finding), "{kind}");
    }
}

#[test]
fn a_page_that_cannot_be_written_is_found_out_before_the_run() {
    cilvm(&["run", "--report", "no/such/folder/out.html", PINNING])
        .exits(2)
        .prints("")
        .says("cannot write the report to no/such/folder/out.html");
}

#[test]
fn a_forgotten_page_name_does_not_overwrite_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("library.il");
    fs::write(&source, "// precious").unwrap();
    cilvm(&["run", "--report", source.to_str().unwrap(), PINNING]).exits(2);
    assert_eq!(fs::read_to_string(source).unwrap(), "// precious");
}
