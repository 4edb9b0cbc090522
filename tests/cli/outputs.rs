//! No option loses data, and no failed write goes unnoticed.

use crate::{Folder, printing};

const OPTIONS: [&str; 3] = ["--json", "--sarif", "--report"];

fn project() -> Folder {
    Folder::of(&[("a.il", &printing(&["ran"])), ("old.txt", "old")])
}

#[track_caller]
fn assert_refused(folder: &Folder, arguments: &[&str], kept: &str) {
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
        for option in OPTIONS {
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
        for option in OPTIONS {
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
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::{OPTIONS, assert_refused, project};
    use crate::{Folder, Outcome, returning};

    /// In `script`, `$0` is cilvm.
    fn shell(folder: &Folder, script: &str) -> Outcome {
        Outcome::of(crate::common::binary::shell(script).current_dir(&folder.0))
    }

    #[test]
    fn a_link_leads_to_no_input_and_no_source() {
        let folder = project();
        folder.write("other.cs", "precious");
        for target in ["a.il", "other.cs"] {
            let link = format!("{target}.json");
            symlink(target, folder.path(&link)).unwrap();
            assert_refused(&folder, &["check", "a.il", "--json", &link], target);
        }
    }

    #[test]
    fn the_file_behind_stdin_is_an_input() {
        let folder = project();
        shell(&folder, "$0 run a.il --report old.txt < old.txt")
            .exits(2)
            .says("is an input");
        assert_eq!(folder.read("old.txt"), "old");
    }

    #[test]
    fn a_file_is_replaced_whole_and_keeps_its_links_and_permissions() {
        for option in OPTIONS {
            let folder = project();
            let mode = |name| {
                fs::metadata(folder.path(name))
                    .unwrap()
                    .permissions()
                    .mode()
                    & 0o777
            };
            fs::set_permissions(folder.path("old.txt"), Permissions::from_mode(0o640)).unwrap();
            let reader = File::open(folder.path("old.txt")).unwrap();
            for target in ["old.txt", "new.txt"] {
                let link = format!("{target}.link");
                symlink(target, folder.path(&link)).unwrap();
                folder.cilvm(&["check", "a.il", option, &link]).exits(0);
                assert!(folder.path(&link).is_symlink() && folder.read(target).len() > 10);
            }
            assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
            assert_eq!((mode("old.txt"), mode("new.txt")), (0o640, mode("a.il")));
            assert_eq!(folder.0.path().read_dir().unwrap().count(), 5);
        }
    }

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file() {
        let folder = project();
        shell(
            &folder,
            "trap '' XFSZ; ulimit -f 1; $0 run a.il --report old.txt",
        )
        .exits(2)
        .says("cannot write");
        assert_eq!(folder.read("old.txt"), "old");
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    fn devices_pipes_and_descriptors_are_written_directly() {
        let folder = project();
        folder
            .cilvm(&[
                "check",
                "a.il",
                "--json",
                "/dev/null",
                "--sarif",
                "/dev/null",
            ])
            .exits(0);
        folder
            .cilvm(&["check", "a.il", "--json", "findings.json"])
            .exits(0);
        let json = folder.read("findings.json");
        folder
            .cilvm(&["check", "a.il", "--json", "/dev/stdout"])
            .exits(0)
            .prints(&format!("ran\n{json}"));
        shell(&folder, "mkfifo pipe; $0 check a.il --json pipe > /dev/null & cat pipe; wait $! && test -p pipe")
            .exits(0)
            .prints(&json);
        shell(&folder, "$0 check a.il --json /dev/stdout > log").exits(0);
        shell(&folder, "$0 check a.il --json /dev/fd/3 3>> log").exits(0);
        assert_eq!(folder.read("log"), format!("ran\n{json}{json}"));
    }

    #[test]
    fn a_failed_write_fails_the_command() {
        let folder = project();
        for arguments in [
            "verify --bytecode a.il > /dev/full",
            "completions bash > /dev/full",
            "--help > /dev/full",
            "--version > /dev/full",
            "check a.il --json /dev/full --sarif written",
            "run a.il --report /dev/full",
            "test a.il --report /dev/full",
            "debug a.il --report /dev/full",
        ] {
            shell(&folder, &format!("$0 {arguments}"))
                .exits(2)
                .says("error: cannot write");
        }
        assert!(folder.read("written").contains("2.1.0"));
        shell(&folder, "$0 run a.il > /dev/full").exits(134);
        shell(&folder, "$0 run a.il --stats 2> /dev/full").exits(2);

        folder.write("three.il", format!("// expect: exit 3\n{}", returning(3)));
        shell(&folder, "$0 test three.il --report /dev/full").exits(2);
        folder.write("broken.il", "nonsense");
        shell(&folder, "$0 check broken.il --json /dev/full")
            .exits(65)
            .says("cannot write /dev/full");
    }
}
