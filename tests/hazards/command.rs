//! All that `cilvm check` prints and writes, against the files in `messages/`.
//!
//! After a change that is meant, `BLESS=1 cargo test --test hazards` writes them anew.

use std::fs;
use std::path::Path;
use std::process::Command;

use pretty_assertions::assert_str_eq;
use serde_json::{Value, json};

use crate::SEVERAL;

/// Returns stderr.
#[track_caller]
fn check(arguments: &[&str], code: i32) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_cilvm"))
        .arg("check")
        .args(arguments)
        .output()
        .unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{arguments:?}: {stderr}");
    stderr
}

/// What the option writes to its file.
#[track_caller]
fn written(option: &str, arguments: &[&str], code: i32) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    check(
        &[&[option, file.path().to_str().unwrap()], arguments].concat(),
        code,
    );
    fs::read_to_string(file).unwrap()
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[track_caller]
fn compare(name: &str, actual: &str) {
    let path = Path::new("tests/hazards/messages").join(name);
    if std::env::var_os("BLESS").is_some() {
        return fs::write(path, actual).unwrap();
    }
    assert_str_eq!(
        fs::read_to_string(&path).unwrap(),
        actual,
        "{name} differs; BLESS=1 writes it anew"
    );
}

#[test]
fn each_sample_has_its_exact_message() {
    for entry in fs::read_dir("il-samples/hazards").unwrap() {
        let name = entry
            .unwrap()
            .path()
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned();
        let sample = format!("il-samples/hazards/{name}.il");
        let option = if name == "missing-keepalive" {
            "--gc-stress"
        } else {
            "--leaks"
        };
        let message = check(&[&sample, option], 66);
        compare(&format!("{name}.stderr"), &message);
        assert_str_eq!(check(&[&sample, option, "--no-optimize"], 66), message);
    }
}

#[test]
fn the_manual_shows_a_real_message() {
    let message = check(&["il-samples/hazards/unpinned-pointer.il"], 66);
    assert!(
        fs::read_to_string("docs/hazards.md")
            .unwrap()
            .contains(&message),
        "{message}"
    );
}

#[test]
fn every_event_gives_its_original_line() {
    compare(
        "several.stderr",
        &check(&[SEVERAL, "--keep-going", "--leaks"], 66),
    );
}

#[test]
fn json_and_sarif_tell_the_same_stories() {
    compare(
        "several.json",
        &written("--json", &[SEVERAL, "--keep-going"], 66),
    );
    let sarif = written("--sarif", &[SEVERAL, "--keep-going"], 66);
    compare(
        "several.sarif",
        &sarif.replace(&format!("\"{}\"", env!("CARGO_PKG_VERSION")), "\"VERSION\""),
    );
}

#[test]
fn a_clean_run_writes_no_findings() {
    let arguments = [
        SEVERAL,
        "--allow",
        "unpinned-pointer,invalid-free",
        "--allow",
        "leaked-pin",
    ];
    assert_eq!(check(&arguments, 0), "");
    assert_eq!(
        parsed(&written("--json", &arguments, 0)),
        json!({ "findings": [], "error": null })
    );
    assert_eq!(
        parsed(&written("--sarif", &arguments, 0))["runs"][0]["results"],
        json!([])
    );
}

#[test]
fn a_run_that_fails_otherwise_says_so_in_its_files() {
    let arguments = [
        "tests/hazards/programs/routes.il",
        "--",
        "clean",
        "no-such-route",
    ];
    let error = parsed(&written("--json", &arguments, 134))["error"].to_string();
    assert!(error.contains("KeyNotFoundException"), "{error}");
    assert_eq!(
        parsed(&written("--sarif", &arguments, 134))["runs"][0]["invocations"][0]["executionSuccessful"],
        false
    );
}

#[test]
fn a_program_that_cannot_start_leaves_no_older_findings_behind() {
    let report = parsed(&written(
        "--json",
        &[SEVERAL, "--entry", "Program::Missing"],
        2,
    ));
    assert_eq!(report["findings"], json!([]));
    assert!(report["error"].to_string().contains("Missing"), "{report}");
}

#[test]
fn wrong_options_are_refused_before_the_run() {
    assert!(check(&[SEVERAL, "--allow", "leaks"], 2).contains("the kinds are unpinned-pointer,"));
    let message = check(&[SEVERAL, "--json", "no-such-folder/findings.json"], 2);
    assert!(
        message.starts_with("error: cannot write no-such-folder/findings.json"),
        "{message}"
    );
}
