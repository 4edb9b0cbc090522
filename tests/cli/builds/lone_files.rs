//! A C# file with no project: when it is built, and with what.

use super::workshop::{OUTPUT, Workshop};
use crate::common::binary::Outcome;

const RUN: [&str; 2] = ["run", "a.cs"];

fn built_once(source: &str) -> Workshop {
    let workshop = Workshop::of(&[("a.cs", source)]);
    let outcome = workshop.cilvm(&RUN).exits(0).prints(OUTPUT);
    assert_eq!(outcome.stderr, "building a.cs\n");
    assert_eq!(workshop.take_builds().len(), 1);
    workshop
}

#[test]
fn every_command_takes_it_and_an_unchanged_file_starts_no_dotnet() {
    let workshop = built_once("#:property Nullable=disable\n// expect: stdout built\n");
    for command in ["run", "check", "verify", "debug", "test", "il"] {
        let outcome = workshop.cilvm(&[command, "./a.cs"]);
        outcome.exits(0).never_says("building");
    }
    workshop.cilvm(&["bench", "a.cs", "--runs", "1"]).exits(0);
    assert_eq!(workshop.take_calls(), [""; 0]);
    assert_eq!(workshop.work.entry_count(), 1);
}

#[test]
fn it_is_built_again_when_anything_that_counts_has_changed() {
    let workshop = built_once("");
    let changes: [&dyn Fn(); 4] = [
        &|| workshop.work.write("a.cs", " "),
        &|| workshop.work.write("global.json", "{}"),
        &|| workshop.work.write("global.json", "{ }"),
        &|| workshop.root.write("sdk/10.0.200/.version", ""),
    ];
    for change in changes {
        change();
        workshop.cilvm(&RUN).exits(0);
        workshop.cilvm(&RUN).exits(0);
        assert_eq!(workshop.take_builds().len(), 1);
    }
}

#[test]
fn msbuild_decides_for_a_file_that_depends_on_others() {
    let with_props = built_once("");
    with_props.work.write("Directory.Build.props", "");
    let others = ["#:project ../lib", "#:package A@*", "#:property A=$(B)"].map(built_once);
    for workshop in others.into_iter().chain([with_props]) {
        workshop.cilvm(&RUN).exits(0);
        workshop.cilvm(&RUN).exits(0);
        assert_eq!(workshop.take_builds().len(), 2);
    }
}

#[test]
fn neither_a_failed_build_nor_one_of_a_changing_file_is_used_again() {
    let workshop = built_once("first");
    workshop.work.write("a.cs", "second");
    workshop.on_build("exit 1");
    workshop.cilvm(&RUN).exits(65);
    workshop.work.write("a.cs", "first");
    workshop.on_build("printf third > a.cs");
    workshop.cilvm(&RUN).exits(0);
    workshop.cilvm(&RUN).exits(0);
    assert_eq!(workshop.take_builds().len(), 3);
}

#[test]
fn two_runs_at_once_share_one_build() {
    let workshop = Workshop::of(&[("a.cs", "")]);
    workshop.on_build("sleep 0.2");
    let children = [(); 2].map(|()| workshop.command(&RUN).spawn().unwrap());
    for child in children {
        Outcome::wait_for(child).exits(0).prints(OUTPUT);
    }
    assert_eq!(workshop.take_builds().len(), 1);
}

#[test]
fn each_configuration_and_set_of_symbols_has_its_own_build() {
    let workshop = built_once("");
    for options in [["--configuration", "Debug"], ["-D", "FAST"]] {
        workshop.cilvm(&[RUN, options].concat()).exits(0);
    }
    workshop.cilvm(&RUN).exits(0);
    let builds = workshop.take_builds();
    assert_eq!(builds.len(), 2);
    assert!(builds[0].contains(" -p:Configuration=Debug "), "{builds:?}");
    assert!(
        builds[1].contains(" -p:Configuration=Release "),
        "{builds:?}"
    );
}

#[test]
fn a_name_never_becomes_an_option_or_syntax() {
    let workshop = Workshop::of(&[("-a.cs", ""), ("@b;$(c)%41.cs", "")]);
    workshop.cilvm(&["run", "./-a.cs"]).exits(0);
    assert!(workshop.take_builds()[0].starts_with("build ./-a.cs "));
    workshop.cilvm(&["run", "@b;$(c)%41.cs"]).exits(0);
    assert!(!workshop.take_builds()[0].contains("@b"));
}

#[test]
fn what_cannot_be_built_is_refused_before_dotnet_starts() {
    let workshop = Workshop::of(&[("a.cs", ""), ("b.cs", ""), ("c.fs", ""), ("d.il", "")]);
    for (arguments, message) in [
        (&["a.cs", "-D", "N=1"][..], "`-D N=1` cannot be given"),
        (&["a.cs", "--configuration", "../x"], "a name starts with"),
        (&["a.cs", "b.cs"], "only in a project"),
        (&["a.cs", "word"], "put `--` before it"),
        (&["c.fs"], "c.fs can be built only in a project"),
        (&["d.il", "--configuration", "Debug"], "nothing to build"),
        (&["e.cs"], "cannot read e.cs: there is no such file"),
    ] {
        let outcome = workshop.cilvm(&[&["run"], arguments].concat());
        outcome.exits(2).says(message);
    }
    workshop.cilvm(&["a.cs"]).exits(2).says("'cilvm run a.cs'");
    assert_eq!(workshop.take_calls(), [""; 0]);
}

#[test]
fn a_test_states_what_it_expects_in_its_csharp() {
    let source = "// given: options --configuration Debug\nint a = 1; // expect: stdout other\n";
    let workshop = Workshop::of(&[("a.cs", source)]);
    let outcome = workshop.cilvm(&["test", "a.cs"]);
    outcome.exits(1).says("a.cs:2:12").says("+built");
    assert!(workshop.take_builds()[0].contains("Configuration=Debug"));
}

#[test]
fn what_is_in_a_csharp_string_is_no_comment() {
    let source = r#"var all = """
        src/*.cs "" // expect: exit 1
        """;
        var two = @"a""
        // expect: exit 2
        C:\" + '"' + "@\"" + "é"; // expect: exit 3
    "#;
    let outcome = Workshop::of(&[("a.cs", source)]).cilvm(&["test", "a.cs"]);
    let outcome = outcome.exits(1).never_says("twice");
    outcome.says("expected exit 3").says("a.cs:6:");
}

#[test]
fn a_part_of_a_project_that_fails_alone_points_to_the_project() {
    let workshop = Workshop::of(&[("a.cs", ""), ("a.csproj", "")]);
    workshop.on_build("exit 1");
    workshop
        .cilvm(&RUN)
        .exits(65)
        .says("of a project, name `.`");
}
