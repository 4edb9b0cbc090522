//! Output files among links, permissions, devices and descriptors.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::common::binary::{self, Outcome};
use crate::folder::Folder;
use crate::outputs::{OUTPUT_OPTIONS, assert_refused, project};
use crate::programs::returning;

/// In `script`, `$0` is cilvm.
fn shell(folder: &Folder, script: &str) -> Outcome {
    Outcome::of(binary::shell(script).current_dir(folder.root()))
}

fn mode_of(folder: &Folder, name: &str) -> u32 {
    let metadata = fs::metadata(folder.path(name)).unwrap();
    metadata.permissions().mode() & 0o777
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
    for option in OUTPUT_OPTIONS {
        let folder = project();
        fs::set_permissions(folder.path("old.txt"), Permissions::from_mode(0o640)).unwrap();
        let reader = File::open(folder.path("old.txt")).unwrap();
        for target in ["old.txt", "new.txt"] {
            let link = format!("{target}.link");
            symlink(target, folder.path(&link)).unwrap();
            folder.cilvm(&["check", "a.il", option, &link]).exits(0);
            assert!(folder.path(&link).is_symlink());
            assert!(folder.read(target).len() > 10);
        }
        // A file that was rewritten in place would show its new text to an earlier reader.
        assert_eq!(std::io::read_to_string(reader).unwrap(), "old");
        assert_eq!(mode_of(&folder, "old.txt"), 0o640);
        assert_eq!(mode_of(&folder, "new.txt"), mode_of(&folder, "a.il"));
        assert_eq!(folder.entry_count(), 5);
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
    assert_eq!(folder.entry_count(), 2);
}

#[test]
fn devices_pipes_and_descriptors_are_written_directly() {
    let folder = project();
    shell(&folder, "$0 check a.il --json /dev/null --sarif /dev/null").exits(0);
    folder
        .cilvm(&["check", "a.il", "--json", "findings.json"])
        .exits(0);
    let json = folder.read("findings.json");
    folder
        .cilvm(&["check", "a.il", "--json", "/dev/stdout"])
        .exits(0)
        .prints(&format!("ran\n{json}"));
    let through_a_pipe = "mkfifo pipe
        $0 check a.il --json pipe > /dev/null &
        cat pipe
        wait $! && test -p pipe";
    shell(&folder, through_a_pipe).exits(0).prints(&json);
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
