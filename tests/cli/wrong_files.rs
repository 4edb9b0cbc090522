//! Something that is not IL text gets a message that says what it is and what to do.

use crate::common::binary::cilvm;
use crate::folder::Folder;
use crate::programs::REFUSAL_CODES;

#[track_caller]
fn assert_explained(name: &str, contents: &str, what: &str, advice: &str) {
    let folder = Folder::of(&[(name, contents)]);
    for (command, code) in REFUSAL_CODES {
        folder
            .cilvm(&[command, name])
            .exits(code)
            .says(what)
            .says(advice)
            .prints("");
    }
}

#[test]
fn a_file_that_only_starts_as_an_assembly_does_is_damaged() {
    for name in ["App.dll", "App.exe"] {
        Folder::of(&[(name, "MZ\u{90}\0\u{3}\0\0\0")])
            .cilvm(&["run", name])
            .exits(65)
            .says(&format!("{name} is damaged"))
            .says("build or copy the file again");
    }
}

#[test]
fn a_native_executable_is_no_program() {
    assert_explained(
        "App",
        "\x7fELF\x02\x01\x01\0",
        "App is a native executable",
        "pass the .NET program's own .dll",
    );
}

#[test]
fn csharp_needs_its_own_extension() {
    let classic = "using System;\nclass P { static void Main() { Console.WriteLine('a'); } }\n";
    let top_level =
        "#nullable enable\nint[] numbers = [1, 2];\nConsole.WriteLine($\"{numbers[0]}\");\n";
    for source in [classic, top_level] {
        let advice = "a file whose name ends in `.cs`";
        assert_explained("Program.txt", source, "this looks like C#", advice);
    }
}

#[test]
fn an_empty_file_needs_an_entry_point() {
    for contents in ["", " \r\n\n"] {
        assert_explained("a.il", contents, "a.il is empty", "`.entrypoint`");
    }
}

#[test]
fn a_folder_or_a_missing_file_exits_2() {
    let folder = Folder::of(&[("source/a.il", "")]);
    folder
        .cilvm(&["run", "source"])
        .exits(2)
        .says("the folder source has no project or solution")
        .says("a.il?");
    folder
        .cilvm(&["run", "absent.il"])
        .exits(2)
        .says("cannot read absent.il: there is no such file");
}

#[test]
fn empty_stdin_is_no_program() {
    cilvm(&["run", "-"]).exits(65).says("<stdin> is empty");
}
