//! A C# file with no project.

use crate::common::binary::Outcome;
use crate::common::files::{PROJECT, read};
use crate::sdk::{BUG, Workshop};

#[test]
#[ignore = "needs the .NET SDK"]
fn a_finding_is_on_its_line_and_an_edit_is_seen() {
    let workshop = Workshop::of(&[("bug.cs", BUG)]);
    let check = || workshop.cilvm(&["check", "bug.cs"]);
    let found = |outcome: Outcome| {
        let outcome = outcome.exits(66).says("--> bug.cs:7:5");
        outcome.says("Console.WriteLine(*first);")
    };
    found(check()).says("building bug.cs");
    found(check()).never_says("building");
    assert_eq!(workshop.work.entry_count(), 1);

    workshop.work.write("bug.cs", "int number = \"one\";");
    let failure = check().exits(65).says("error: bug.cs:1:14: CS0029");
    assert_eq!(failure.stderr.matches("CS0029").count(), 1);

    let arguments = ["check", "bug.cs", "--json", "found.json"];
    workshop.cilvm(&arguments).exits(65);
    let json = workshop.work.read("found.json");
    assert!(json.contains("bug.cs:1:14: CS0029"), "{json}");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_readme_shows_a_real_message() {
    let workshop = Workshop::of(&[("csharp/bug.cs", BUG)]);
    let stderr = workshop.cilvm(&["check", "csharp/bug.cs"]).exits(66).stderr;
    let message = stderr.trim_start_matches("building csharp/bug.cs\n");
    assert!(read("README.md").contains(message), "{message}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs the .NET SDK"]
fn any_name_will_do_and_the_settings_above_it_apply() {
    let name = "./-a %41;b,c'd\"e $(f) é/@g%42;h, \"i.cs";
    let source = format!("#:property LangVersion=12\n#if ABOVE && GIVEN\n{BUG}#endif\n");
    let props = "<Project><PropertyGroup>
        <DefineConstants>$(DefineConstants);ABOVE</DefineConstants>
    </PropertyGroup></Project>";
    let workshop = Workshop::of(&[(name, &source), ("Directory.Build.props", props)]);
    let outcome = workshop.cilvm(&["check", name, "-D", "GIVEN"]).exits(66);
    outcome
        .says("@g%42;h, \"i.cs:9:5")
        .says("WriteLine(*first)");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_file_with_no_main_is_a_library() {
    let source = "static class Tools { static void Greet() => Console.WriteLine(\"hi\"); }";
    let workshop = Workshop::of(&[("tools.cs", source)]);
    let outcome = workshop.cilvm(&["run", "tools.cs", "--entry", "Tools::Greet"]);
    outcome.exits(0).prints("hi\n");
    workshop.cilvm(&["verify", "tools.cs"]).exits(0);
    workshop
        .cilvm(&["run", "tools.cs"])
        .exits(65)
        .says("no `Main`");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_test_has_directives_and_the_cilvm_classes() {
    let source = "// expect: stdout small
// expect: exit 134 at line 4
Console.WriteLine(Cilvm.Heap.RegionOf(new object()));
Cilvm.Assert.Equal(1, 2);
";
    let workshop = Workshop::of(&[("claims.cs", source)]);
    let outcome = workshop.cilvm(&["test", "./claims.cs"]);
    outcome.exits(0).says("1 passed");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn it_is_compiled_against_a_reference() {
    let library = format!("{PROJECT}/tests/assemblies/programs/linked/geometry.dll");
    let source = "Console.WriteLine(Geometry.Square.Corner.Count());";
    let workshop = Workshop::of(&[("main.cs", source)]);
    let outcome = workshop.cilvm(&["run", "main.cs", "--reference", &library]);
    outcome.exits(0).prints("4\n");
}
