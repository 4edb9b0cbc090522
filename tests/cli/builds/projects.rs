//! Which project of a folder or a solution is built, and for which target.

use serde_json::json;

use super::workshop::{OUTPUT, Workshop, library, program, project, unit_tests};

#[test]
fn a_folder_stands_for_its_project() {
    let workshop = Workshop::of(&[("-x/@a b.fsproj", &program()), ("-x/a.sln", "")]);
    let outcome = workshop.cilvm(&["run", "./-x"]).exits(0).prints(OUTPUT);
    assert_eq!(outcome.stderr, "building -x/@a b.fsproj\n");
    assert!(workshop.take_builds()[0].starts_with("build ./@a b.fsproj "));
    workshop.cilvm(&["./-x"]).exits(2).says("'cilvm run ./-x'");
}

#[test]
fn a_folder_with_no_project_or_several_says_what_to_name() {
    for (files, message, help) in [
        (&["a.txt"][..], "this folder has no project", "name a .cs,"),
        (&["a.cs"], "has no project", "did you mean a.cs?"),
        (
            &["a.cs", "src/a/a.csproj"],
            "has no project",
            "mean src/a/a.csproj?",
        ),
        (
            &["a.csproj", "b.fsproj"],
            "has several projects",
            "  b.fsproj",
        ),
        (&["a.sln", "a.slnx"], "has several solutions", "  a.slnx"),
    ] {
        let files: Vec<_> = files.iter().map(|&name| (name, "")).collect();
        let outcome = Workshop::of(&files).cilvm(&["check", "."]);
        outcome.exits(2).says(message).says(help);
    }
}

#[test]
fn the_newest_target_is_built_unless_one_is_named() {
    for (targets, newest) in [
        ("net10.0;net9.0", "net10.0"),
        (" net48 ; netstandard2.0 ; netcoreapp3.1 ;", "netcoreapp3.1"),
        ("net48;net472", "net48"),
        ("net8.0;net8.0-windows;net9.0-android35.0", "net8.0"),
    ] {
        let workshop = Workshop::of(&[("a.csproj", &project("Exe", targets, json!({})))]);
        workshop.cilvm(&["run", "."]).exits(0);
        let option = format!("-p:TargetFramework={newest} ");
        assert!(workshop.take_builds()[0].contains(&option), "{targets}");
    }
    let workshop = Workshop::of(&[("a.csproj", &project("Exe", "net8.0;net9.0", json!({})))]);
    let run_for = |target| workshop.cilvm(&["run", ".", "--target-framework", target]);
    run_for("net8.0").exits(0);
    assert!(workshop.take_builds()[0].contains("=net8.0 "));
    run_for("net6.0").exits(2).says("it has net8.0, net9.0");
}

#[test]
fn a_library_does_for_all_but_running_its_entry_point() {
    let workshop = Workshop::of(&[("a.csproj", &library())]);
    let outcome = workshop.cilvm(&["run", "."]);
    outcome
        .exits(65)
        .says("a.csproj is a library")
        .says("--entry");
    assert_eq!(workshop.take_builds().len(), 0);
    for arguments in [
        &["verify", "."][..],
        &["il", "."],
        &["check", ".", "--entry", "Main"],
        &["bench", ".", "--method", "Main(null)", "--runs", "1"],
    ] {
        workshop.cilvm(arguments).exits(0);
    }
}

#[test]
fn a_solution_runs_its_one_program() {
    let workshop = Workshop::of(&[
        (
            "a;b/all.sln",
            "lib/lib.csproj\napp\\app.csproj\ntests.csproj\nnative.vcxproj\n",
        ),
        ("a;b/app/app.csproj", &program()),
        ("a;b/lib/lib.csproj", &library()),
        ("a;b/tests.csproj", &unit_tests()),
    ]);
    workshop
        .cilvm(&["run", "a;b/all.sln"])
        .exits(0)
        .prints(OUTPUT);
    let builds = workshop.take_builds();
    assert_eq!(builds.len(), 1);
    assert!(builds[0].starts_with("build ./app.csproj "), "{builds:?}");
    assert!(builds[0].contains("/a%3Bb/ "), "{builds:?}");

    workshop.work.write("a;b/lib/lib.csproj", program());
    let outcome = workshop.cilvm(&["run", "a;b/all.sln"]).exits(2);
    let outcome = outcome.says("several programs").never_says("tests.csproj");
    outcome
        .says("  a;b/lib/lib.csproj")
        .says("  a;b/app/app.csproj");
    workshop.cilvm(&["verify", "a;b/all.sln"]).exits(0);
    assert_eq!(workshop.take_builds().len(), 2);
}

#[test]
fn il_prints_a_solutions_one_program_or_one_library() {
    let workshop = Workshop::of(&[
        ("all.sln", "a.csproj\nb.csproj\n"),
        ("a.csproj", &library()),
        ("b.csproj", &program()),
    ]);
    let print = || workshop.cilvm(&["il", "all.sln"]);
    print().exits(0).says("building b.csproj");
    workshop.work.write("b.csproj", unit_tests());
    print().exits(0).says("building a.csproj");
    workshop.work.write("b.csproj", library());
    print().exits(2).says("several libraries");
    let outcome = workshop.cilvm(&["run", "all.sln"]);
    outcome.exits(65).says("only libraries");
}

#[test]
fn a_test_project_is_no_program() {
    let workshop = Workshop::of(&[("a.csproj", &unit_tests())]);
    workshop
        .cilvm(&["check", "."])
        .exits(65)
        .says("a test project");
}

#[test]
fn no_output_replaces_what_a_project_reads_even_if_it_does_not_build() {
    let names = [
        "data.json",
        "copied.json",
        "global.json",
        "all.sln",
        "Directory.Build.props",
    ];
    let workshop = Workshop::of(&names.map(|name| (name, "kept")));
    let path = |name| workshop.work.path(name);
    let items = json!({
        "EmbeddedResource": [{"FullPath": path("data.json")}],
        "None": [
            {"FullPath": path("copied.json"), "CopyToOutputDirectory": "Always"},
            {"FullPath": path("findings.json")},
        ],
    });
    workshop
        .work
        .write("a.csproj", project("Exe", "net10.0", items));
    workshop.work.write("findings.json", "");
    workshop
        .cilvm(&["check", ".", "--json", "findings.json"])
        .exits(0);
    workshop.on_build("exit 1");
    for name in names {
        let outcome = workshop.cilvm(&["check", ".", "--json", name]);
        outcome.exits(2).says("would write over");
        assert_eq!(workshop.work.read(name), "kept");
    }
}
