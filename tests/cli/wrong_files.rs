//! Something that is not IL text gets a message that says what it is and what to do.

use crate::{Folder, cilvm_in};

#[test]
fn every_command_explains_a_file_of_the_wrong_kind() {
    let compiled = "MZ\u{90}\0\u{3}\0\0\0";
    let folder = Folder::of(&[
        ("App.dll", compiled),
        ("App.exe", compiled),
        ("App", "\x7fELF\x02\x01\x01\0"),
        (
            "Classic.cs",
            "using System;\nclass P { static void Main() { Console.WriteLine('a'); } }\n",
        ),
        (
            "TopLevel.cs",
            "#nullable enable\nint[] numbers = [1, 2];\nConsole.WriteLine($\"{numbers[0]}\");\n",
        ),
        ("empty.il", ""),
        ("blank.il", " \r\n\n"),
    ]);
    for (name, what, advice) in [
        (
            "App.dll",
            "App.dll is a compiled .dll or .exe",
            "disassemble it first",
        ),
        (
            "App.exe",
            "App.exe is a compiled .dll or .exe",
            "disassemble it first",
        ),
        (
            "App",
            "App is a native executable",
            "disassemble the program's .dll",
        ),
        (
            "Classic.cs",
            "this looks like C#",
            "compile it, and disassemble the result",
        ),
        (
            "TopLevel.cs",
            "this looks like C#",
            "compile it, and disassemble the result",
        ),
        ("empty.il", "empty.il is empty", "`.entrypoint`"),
        ("blank.il", "blank.il is empty", "`.entrypoint`"),
    ] {
        for (command, code) in [
            ("run", 65),
            ("check", 65),
            ("verify", 65),
            ("debug", 65),
            ("test", 1),
        ] {
            folder
                .cilvm(&[command, name])
                .exits(code)
                .says(what)
                .says(advice)
                .prints("");
        }
    }
}

#[test]
fn a_folder_or_a_missing_file_exits_2() {
    let folder = Folder::of(&[("source/a.il", "")]);
    folder
        .cilvm(&["run", "source"])
        .exits(2)
        .says("cannot read source: it is a folder; name the .il files in it");
    folder
        .cilvm(&["run", "absent.il"])
        .exits(2)
        .says("cannot read absent.il: there is no such file");
}

#[test]
fn empty_stdin_is_no_program() {
    cilvm_in(".", &["run", "-"], "")
        .exits(65)
        .says("<stdin> is empty");
}
