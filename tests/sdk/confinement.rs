//! A program on the installed .NET reaches only the files that it is given.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;

use crate::attempts::{SOURCE, Scene};
use crate::sdk::Workshop;

const NOT_READ: &str = "pass --allow-read DIR";
const NOT_WRITTEN: &str = "pass --allow-write DIR";

#[test]
#[ignore = "needs the .NET SDK"]
fn by_default_it_reads_two_folders_and_writes_neither() {
    let scene = Scene::new();
    let absolute = format!("read|{}", scene.folder.path("other/file").display());
    scene.expect(
        &[],
        &[
            ("read|file", "work"),
            ("list|../own", "attempts.dll file"),
            ("read|missing", "FileNotFoundException"),
            ("read|../other/file", "UnauthorizedAccessException"),
            ("read|../other/missing", NOT_READ),
            (&absolute, NOT_READ),
            ("exists|../other/file", "False"),
            ("list|..", NOT_READ),
            ("cd|../other", NOT_READ),
            ("write|file", NOT_WRITTEN),
            ("write|../own/new", NOT_WRITTEN),
            ("mkdir|.", "done"),
            ("mkdir|new", NOT_WRITTEN),
            ("delete|file", NOT_WRITTEN),
            ("chmod|file", NOT_WRITTEN),
            ("move|file|/cilvm-tmp/file", NOT_WRITTEN),
            ("write|/cilvm-tmp/new", "done"),
            ("move|/cilvm-tmp/new|file", NOT_WRITTEN),
            ("replace|/cilvm-tmp/new|file", NOT_WRITTEN),
            ("link|new|file", NOT_WRITTEN),
        ],
    );
    assert_eq!(scene.folder.read("work/file"), "work");
    assert_eq!(fs::read_dir(scene.folder.path("work")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_options_give_more_and_no_link_gives_any() {
    let scene = Scene::new();
    symlink("../other", scene.folder.path("data/out")).unwrap();
    symlink(
        scene.folder.path("other/file"),
        scene.folder.path("work/absolute"),
    )
    .unwrap();
    scene.expect(
        &["--allow-write", "../data"],
        &[
            ("mkdir|../data/a/b", "done"),
            ("move|../data/file|../data/a/b/file", "done"),
            ("write|../data/new", "done"),
            ("read|absolute", NOT_READ),
            ("read|../data/out/file", NOT_READ),
            ("list|../data/out", NOT_READ),
            ("write|../data/out/file", NOT_WRITTEN),
            ("write|../data/../other/file", NOT_WRITTEN),
            ("move|../data/new|../data/out/new", NOT_WRITTEN),
            ("link|../data/own|../work/file", "done"),
            ("read|../data/own", "work"),
            ("write|../data/own", NOT_WRITTEN),
        ],
    );
    scene.expect(
        &["--allow-read", "../other"],
        &[("read|absolute", "other"), ("write|absolute", NOT_WRITTEN)],
    );
    assert_eq!(scene.folder.read("data/a/b/file"), "data");
    assert_eq!(scene.folder.read("data/new"), "written");
    assert_eq!(scene.folder.read("other/file"), "other");
    assert_eq!(fs::read_dir(scene.folder.path("other")).unwrap().count(), 1);

    let mistake = scene.cilvm(&["run", "--allow-write", "missing"], &[]);
    mistake.exits(2).says("--allow-write cannot open missing");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_temporary_folder_goes_however_the_program_ends() {
    let scene = Scene::new();
    for command in ["run", "check"] {
        for (last, code) in [
            ("temp", 0),
            ("exit", 3),
            ("fail", 134),
            ("brotli", 69),
            ("stretch", 124),
        ] {
            let timeout = if last == "stretch" { "5" } else { "60" };
            let outcome = scene.cilvm(&[command, "--timeout", timeout], &["temp", last]);
            assert!(outcome.exits(code).stdout.starts_with("/cilvm-tmp/tmp"));
            let left = fs::read_dir(scene.folder.path("host-temp")).unwrap();
            assert_eq!(left.count(), 0, "{command} {last}");
        }
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn open_files_are_limited() {
    let cases = [
        ("open-many|file", "512 Too many open files"),
        ("read|file", "work"),
    ];
    Scene::new().expect(&[], &cases);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_built_program_reads_the_folder_of_its_source() {
    let workshop = Workshop::of(&[("attempts.cs", SOURCE), ("file", "beside")]);
    let elsewhere = Workshop::of(&[]);
    let source = workshop.work.path("attempts.cs");
    let attempt = format!("read|{}", workshop.work.path("file").display());
    // The second run finds the build in the cache.
    for _ in 0..2 {
        let outcome = elsewhere.cilvm(&["run", source.to_str().unwrap(), "--", &attempt]);
        outcome.exits(0).prints("beside\n");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_link_cannot_send_an_output_file_elsewhere() {
    let swap =
        r#"Directory.Delete("out/inner"); Directory.CreateSymbolicLink("out/inner", "../closed");"#;
    let workshop = Workshop::of(&[("swap.cs", swap), ("closed/found.json", "kept")]);
    fs::create_dir_all(workshop.work.path("out/inner")).unwrap();
    let words = [
        "check",
        "swap.cs",
        "--allow-write=out",
        "--json=out/inner/found.json",
    ];
    workshop
        .cilvm(&words)
        .exits(2)
        .says("a link has taken its folder's place");
    assert_eq!(workshop.work.read("closed/found.json"), "kept");
}
