//! All that `cilvm check` prints and writes, against the files in `messages/`.
//!
//! After a change that is meant, `BLESS=1 cargo test --test hazards` writes them anew.

use std::fs;

use pretty_assertions::assert_str_eq;
use serde_json::{Value, json};

use crate::SEVERAL;
use crate::common::binary::{Outcome, cilvm};
use crate::common::bless::assert_matches_file;
use crate::common::files::{files_in, stem};

fn check(arguments: &[&str]) -> Outcome {
    cilvm(&[&["check"], arguments].concat())
}

/// What the option writes to its file, in a run that must exit with `code`.
#[track_caller]
fn written(option: &str, arguments: &[&str], code: i32) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    check(&[&[option, path], arguments].concat()).exits(code);
    fs::read_to_string(path).unwrap()
}

#[track_caller]
fn written_json(option: &str, arguments: &[&str], code: i32) -> Value {
    serde_json::from_str(&written(option, arguments, code)).unwrap()
}

#[track_caller]
fn assert_message(file: &str, actual: &str) {
    assert_matches_file(format!("tests/hazards/messages/{file}"), actual);
}

#[test]
fn each_sample_has_its_exact_message() {
    for path in files_in("il-samples/hazards", "il") {
        let name = stem(&path);
        let sample = format!("il-samples/hazards/{name}.il");
        let optimized = check(&[&sample, "--leaks"]).exits(66);
        assert_message(&format!("{name}.stderr"), &optimized.stderr);
        let unoptimized = check(&[&sample, "--leaks", "--no-optimize"]).exits(66);
        assert_str_eq!(unoptimized.stderr, optimized.stderr);
    }
}

#[test]
fn every_event_gives_its_original_line() {
    let outcome = check(&[SEVERAL, "--keep-going", "--leaks"]).exits(66);
    assert_message("several.stderr", &outcome.stderr);
}

#[test]
fn json_tells_the_same_stories() {
    let arguments = [SEVERAL, "--keep-going"];
    assert_message("several.json", &written("--json", &arguments, 66));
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
    assert_eq!(check(&arguments).exits(0).stderr, "");
    let report = written_json("--json", &arguments, 0);
    assert_eq!(report, json!({ "findings": [], "error": null }));
    let sarif = written_json("--sarif", &arguments, 0);
    assert_eq!(sarif["runs"][0]["results"], json!([]));
}

#[test]
fn a_run_that_fails_otherwise_says_so_in_its_files() {
    let program = "tests/hazards/programs/routes.il";
    let arguments = [program, "--", "clean", "no-such-route"];
    let error = written_json("--json", &arguments, 134)["error"].to_string();
    assert!(error.contains("KeyNotFoundException"), "{error}");
    let sarif = written_json("--sarif", &arguments, 134);
    let invocation = &sarif["runs"][0]["invocations"][0];
    assert_eq!(invocation["executionSuccessful"], false);
}

#[test]
fn a_program_that_cannot_start_leaves_no_older_findings_behind() {
    let report = written_json("--json", &[SEVERAL, "--entry", "Program::Missing"], 2);
    assert_eq!(report["findings"], json!([]));
    assert!(report["error"].to_string().contains("Missing"), "{report}");
}

#[test]
fn wrong_options_are_refused_before_the_run() {
    check(&[SEVERAL, "--allow", "leaks"])
        .exits(2)
        .says("the kinds are unpinned-pointer,");
    let file = "no-such-folder/findings.json";
    let message = check(&[SEVERAL, "--json", file]).exits(2).stderr;
    let start = format!("error: cannot write {file}");
    assert!(message.starts_with(&start), "{message}");
}
