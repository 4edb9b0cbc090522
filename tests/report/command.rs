//! The options on the command line.

use std::fs;
use std::process::Command;

use pretty_assertions::assert_eq;

use crate::{MARKUP, PINNING};

/// The exit code, stdout and stderr.
fn cilvm(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_cilvm"))
        .args(arguments)
        .output()
        .unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

/// The exit code and the page.
fn report(arguments: &[&str]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("out.html");
    let (code, ..) = cilvm(&[arguments, &["--report", page.to_str().unwrap()]].concat());
    (code, fs::read_to_string(page).unwrap())
}

#[test]
fn traces_and_statistics_leave_stdout_to_the_program() {
    let (code, out, error) = cilvm(&["run", "--trace", "gc,il", "--stats", PINNING]);
    assert_eq!((code, out, String::new()), cilvm(&["run", PINNING]));
    for start in [
        "il il-samples/",
        "gc 2 (",
        "time  ",
        "collections   2 (gen 0: 0, gen 1: 0, gen 2: 2)",
    ] {
        assert!(error.lines().any(|line| line.starts_with(start)), "{start}");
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
    for (arguments, expected, word) in endings {
        let (code, page) = report(arguments);
        assert_eq!(code, expected);
        assert!(
            page.contains(&format!(r#""outcome":"{word} with"#)),
            "{word}"
        );
    }
}

#[test]
fn check_puts_its_findings_on_the_page() {
    for kind in ["unpinned-pointer", "leaked-pin"] {
        let (code, page) = report(&[
            "check",
            "--trace",
            "il",
            &format!("il-samples/hazards/{kind}.il"),
        ]);
        assert_eq!(code, 66);
        assert!(
            page.contains(&format!(r#""findings":[{{"kind":"{kind}""#)),
            "{kind}"
        );
    }
}

#[test]
fn a_page_that_cannot_be_written_is_found_out_before_the_run() {
    let (code, out, error) = cilvm(&["run", "--report", "no/such/folder/out.html", PINNING]);
    assert_eq!((code, &*out), (2, ""));
    assert!(
        error.contains("cannot write the report to no/such/folder/out.html"),
        "{error}"
    );
}

#[test]
fn a_forgotten_page_name_does_not_overwrite_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("library.il");
    fs::write(&source, "// precious").unwrap();
    assert_eq!(
        cilvm(&["run", "--report", source.to_str().unwrap(), PINNING]).0,
        2
    );
    assert_eq!(fs::read_to_string(source).unwrap(), "// precious");
}
