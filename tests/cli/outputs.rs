//! No option loses data, and no failed write goes unnoticed.

use crate::folder::Folder;
use crate::programs::printing;

/// The options that name a file to write.
pub const OUTPUT_OPTIONS: [&str; 3] = ["--json", "--sarif", "--report"];

/// A program that prints `ran`, and a file that must not be lost.
pub fn project() -> Folder {
    Folder::of(&[("a.il", &printing(&["ran"])), ("old.txt", "old")])
}

/// The program does not run, and the file `kept` stays as it was.
#[track_caller]
pub fn assert_refused(folder: &Folder, arguments: &[&str], kept: &str) {
    let before = folder.read(kept);
    folder
        .cilvm(arguments)
        .exits(2)
        .says("would write over")
        .prints("");
    assert_eq!(folder.read(kept), before);
}

#[test]
fn sources_assemblies_and_projects_are_never_written() {
    let folder = project();
    for name in [
        "b.il", "B.IL", "b.cs", "b.dll", "b.exe", "b.csproj", "b.fsproj",
    ] {
        folder.cilvm(&["check", "--json", name, "a.il"]).exits(2);
        assert!(!folder.path(name).exists());
        folder.write(name, "precious");
        for option in OUTPUT_OPTIONS {
            assert_refused(&folder, &["check", option, name, "a.il"], name);
        }
        std::fs::remove_file(folder.path(name)).unwrap();
    }
}

#[test]
fn an_input_is_never_written_whatever_its_name() {
    let folder = Folder::of(&[
        ("main.txt", "#include \"first.inc\""),
        (
            "first.inc",
            "#include \"second.inc\"\n#ifdef NEVER\n#include \"skipped.inc\"\n#endif",
        ),
        ("lib/second.inc", &printing(&["ran"])),
        ("skipped.inc", "// unused"),
    ]);
    std::fs::hard_link(folder.path("main.txt"), folder.path("twin")).unwrap();
    for path in [
        "main.txt",
        "lib/../main.txt",
        "twin",
        "first.inc",
        "lib/second.inc",
        "skipped.inc",
    ] {
        for command in ["run", "debug", "test"] {
            assert_refused(
                &folder,
                &[command, "--report", path, "main.txt", "-I", "lib"],
                path,
            );
        }
        for option in OUTPUT_OPTIONS {
            assert_refused(
                &folder,
                &["check", option, path, "main.txt", "-I", "lib"],
                path,
            );
        }
    }
}

#[test]
fn an_included_file_is_kept_when_reading_stops_before_it() {
    let folder = project();
    folder.write(
        "broken.il",
        "#include \"absent.inc\"\n#define MORE \"#include \\\"old.txt\\\"\"\nMORE",
    );
    assert_refused(
        &folder,
        &["check", "--json", "old.txt", "broken.il"],
        "old.txt",
    );
    assert_refused(
        &folder,
        &["check", "--json", "old.txt", "absent.il", "broken.il"],
        "old.txt",
    );
}

#[test]
fn what_a_test_or_the_debugger_reads_is_an_input_too() {
    let folder = project();
    assert_refused(
        &folder,
        &["debug", "a.il", "--input", "old.txt", "--report", "old.txt"],
        "old.txt",
    );
    folder.write("a.out", "ran\n");
    assert_refused(&folder, &["test", "a.il", "--report", "a.out"], "a.out");
    folder.write("b.il", format!("// given: file old.txt\n{}", printing(&[])));
    assert_refused(&folder, &["test", "b.il", "--report", "old.txt"], "old.txt");
}

#[test]
fn two_options_cannot_share_a_file() {
    let folder = project();
    assert_refused(
        &folder,
        &["check", "a.il", "--json", "old.txt", "--sarif", "./old.txt"],
        "old.txt",
    );
    folder
        .cilvm(&["check", "a.il", "--json", "new", "--report", "new"])
        .exits(2);
    assert!(!folder.path("new").exists());
}

#[test]
fn a_path_that_cannot_be_written_stops_the_command_before_anything_changes() {
    let folder = project();
    for path in ["absent/findings", "absent/", "."] {
        folder
            .cilvm(&["check", "a.il", "--json", "old.txt", "--sarif", path])
            .exits(2)
            .says("cannot write")
            .prints("");
    }
    assert_eq!(folder.read("old.txt"), "old");
    assert_eq!(folder.entry_count(), 2);
}
