//! What a program on the installed .NET sees of the outside.

use cilvm::{Options, Program, Vm};

use crate::attempts::Scene;
use crate::common::binary::Outcome;
use crate::sdk::{Workshop, prints_as_on_dotnet};

#[test]
#[ignore = "needs the .NET SDK"]
fn files_are_as_on_dotnet() {
    prints_as_on_dotnet(
        include_str!("programs/files.cs"),
        include_str!("programs/files.out"),
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn hashes_and_compressed_bytes_are_as_on_dotnet() {
    prints_as_on_dotnet(
        include_str!("programs/digests.cs"),
        include_str!("programs/digests.out"),
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn randomness_and_temporary_names_follow_from_the_seed() {
    let scene = Scene::new();
    let printed = |words: &[&str]| scene.cilvm(words, &["random", "temp"]).exits(0).stdout;
    let (first, other) = (printed(&["run"]), printed(&["run", "--seed", "7"]));
    assert_eq!(first, printed(&["run", "--seed", "0"]));
    for (one, another) in first.split_whitespace().zip(other.split_whitespace()) {
        assert_ne!(one, another);
    }

    let program = Program::from_file(scene.program()).unwrap();
    let options = Options::default().seed(7).arguments(["random", "temp"]);
    let mut vm = Vm::new(&program, options).unwrap();
    vm.run().unwrap();
    assert_eq!(vm.output(), other);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_environment_is_only_what_is_passed() {
    let scene = Scene::new();
    let words = [
        "run",
        "--env",
        "GIVEN=a=b",
        "--env",
        "PASSED",
        "--env",
        "ABSENT",
    ];
    let mut command = scene.command(
        &words,
        &["env|GIVEN", "env|PASSED", "env|ABSENT", "env|KEPT"],
    );
    command
        .env("PASSED", "on")
        .env("KEPT", "back")
        .env_remove("ABSENT");
    Outcome::of(&mut command)
        .exits(0)
        .prints("a=b\non\nunset\nunset\n");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_tests_options_add_to_the_commands_and_start_from_its_folder() {
    let scene = Scene::new();
    let test = "// given: options --env A=file --allow-read ../other
        // expect: stdout file command True True
        Console.WriteLine(string.Join(' ', Environment.GetEnvironmentVariable(\"A\"),
            Environment.GetEnvironmentVariable(\"B\"), File.Exists(\"ROOT/other/file\"), File.Exists(\"ROOT/data/file\")));";
    let root = scene.folder.root().to_str().unwrap();
    scene
        .folder
        .write("work/test.cs", test.replace("ROOT", root));
    let (test, data) = (format!("{root}/work/test.cs"), format!("{root}/data"));
    let words = [
        "test",
        &test,
        "--env",
        "A=command",
        "--env",
        "B=command",
        "--allow-read",
        &data,
    ];
    Workshop::of(&[]).cilvm(&words).exits(0);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_console_is_three_pipes_and_the_process_is_always_the_same() {
    let scene = Scene::new();
    let mut command = scene.command(&["check"], &["console", "facts"]);
    let outcome = Outcome::with_input(&mut command, "éfirst\nrest").exits(0);
    outcome.says("é to stderr").prints(
        "raw é first rest True\n1000, cilvm, user, Unix 6.0.0.0, Linux 6.0.0, linux-x64, \
         /usr/bin/cilvm, 67108864, UTC, False\n",
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn assemblies_load_from_the_folders_that_may_be_read() {
    let scene = Scene::new();
    let assembly = std::fs::read(scene.program()).unwrap();
    scene.folder.write("data/attempts.dll", &assembly);
    scene.folder.write("other/attempts.dll", &assembly);
    scene.expect(
        &["--allow-read", "../data"],
        &[
            ("load-from|../data/attempts.dll", "attempts"),
            ("load-file|../data/attempts.dll", "attempts"),
            ("load-bytes|../data/attempts.dll", "attempts"),
            ("load-file|../other/attempts.dll", "Exception"),
            (
                "load-from|missing/a.dll",
                "FileNotFoundException: Could not load file or assembly",
            ),
            ("load-bytes|file", "BadImageFormatException"),
        ],
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_rest_is_unsupported_by_name() {
    let scene = Scene::new();
    scene.expect(&[], &[("supported", "(False, False, False, False)")]);
    for (attempt, name) in [
        ("socket", "socket"),
        ("process", "starting a process"),
        ("own-process", "asking about a process"),
        ("brotli", "Brotli"),
        ("aes", "Aes"),
        ("rsa", "Rsa"),
    ] {
        scene.cilvm(&["run"], &[attempt]).exits(69).says(name);
    }
}
