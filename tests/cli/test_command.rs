//! `cilvm test`: how it finds tests, and what it does around them.

use crate::common::binary::cilvm;
use crate::folder::Folder;
use crate::programs::{PRINT, main_with, returning};

#[test]
fn the_samples_do_what_they_state() {
    for options in [&[][..], &["--no-optimize"]] {
        cilvm(&[&["test", "il-samples", "--verify-heap"], options].concat())
            .exits(0)
            .says("use-after-free.il");
    }
}

#[test]
fn the_faults_do_what_they_state() {
    cilvm(&["test", "tests/cli/faults"])
        .exits(0)
        .says("15 passed, 0 failed");
}

#[test]
fn an_endless_program_fails_and_the_rest_still_run() {
    let endless =
        main_with(&format!("again: ldstr \"more\" {PRINT} br again")) + "// expect: stdout more";
    let folder = Folder::of(&[("a.il", &endless), ("b.il", &returning(0))]);
    let outcome = folder
        .cilvm(&["test", ".", "--timeout", "0.2"])
        .exits(1)
        .says("got exit 124")
        .says("1 passed, 1 failed");
    assert!(outcome.stderr.lines().count() < 150, "{}", outcome.stderr);
    assert!(cilvm(&["test", "--help"]).stdout.contains("[default: 20]"));
}

#[test]
fn folders_are_searched_in_order_and_each_file_runs_once() {
    let good = returning(0);
    let files = [
        ("t/b.il", &*good),
        ("t/a/c.il", &good),
        ("t/.hidden/d.il", "bad"),
        ("t/notes.txt", "bad"),
    ];
    let outcome = Folder::of(&files).cilvm(&["test", "t", "t/b.il"]).exits(0);
    assert_eq!(
        outcome.stderr.replace('\\', "/"),
        "ok   t/a/c.il\nok   t/b.il\n2 passed, 0 failed\n"
    );
}

#[cfg(unix)]
#[test]
fn a_link_to_a_folder_is_followed_only_if_it_is_named() {
    let folder = Folder::of(&[("t/a.il", &returning(0)), ("other/b.il", &returning(0))]);
    std::os::unix::fs::symlink("../other", folder.path("t/link")).unwrap();
    let found = |path| folder.cilvm(&["test", path]).exits(0).stderr;
    assert_eq!(found("t"), "ok   t/a.il\n1 passed, 0 failed\n");
    assert_eq!(found("t/link"), "ok   t/link/b.il\n1 passed, 0 failed\n");
}

#[test]
fn a_trace_is_shown() {
    cilvm(&["test", "il-samples/unpin.il", "--trace", "il"])
        .exits(0)
        .says("stloc pin");
}

#[test]
fn a_report_is_of_one_test() {
    let folder = Folder::of(&[("a.il", &returning(0)), ("b.il", &returning(0))]);
    folder
        .cilvm(&["test", ".", "--report", "out.html"])
        .exits(2)
        .says("there are several tests");
    folder
        .cilvm(&["test", "a.il", "--report", "out.html"])
        .exits(0);
    assert!(folder.read("out.html").contains("a.il"));
}

#[test]
fn a_path_with_no_tests_is_bad_usage() {
    let folder = Folder::of(&[("empty/notes.txt", ""), ("a.il", &returning(0))]);
    folder
        .cilvm(&["test", "a.il", "absent"])
        .exits(2)
        .says("cannot read absent")
        .never_says("passed");
    folder
        .cilvm(&["test", "empty"])
        .exits(2)
        .says("there is no .il file in empty");
}
