//! `--help` and the shell completions.

use crate::common::binary::cilvm;
use crate::common::files::{files_in, read};
use crate::folder::Folder;

const COMMANDS: [&str; 7] = [
    "run",
    "check",
    "verify",
    "debug",
    "test",
    "bench",
    "completions",
];

/// Some examples write files, so they run beside a copy of the samples.
fn copy_of_samples() -> Folder {
    let folder = Folder::empty();
    for samples in ["il-samples", "il-samples/hazards"] {
        for file in files_in(samples, "il") {
            folder.write(&file, read(&file));
        }
    }
    folder
}

#[track_caller]
fn assert_examples_work(folder: &Folder, asking_for_help: &[&str]) {
    let help = cilvm(asking_for_help).exits(0).stdout;
    let examples: Vec<&str> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  cilvm "))
        .collect();
    assert!(examples.len() >= 2, "{help}");
    for example in examples {
        let words = shlex::split(example).unwrap();
        let arguments: Vec<&str> = words
            .iter()
            .map(String::as_str)
            .take_while(|&word| word != ">")
            .collect();
        let code = if arguments[0] == "check" { 66 } else { 0 };
        folder.cilvm(&arguments).exits(code);
    }
}

#[test]
fn every_command_has_examples_that_work() {
    let folder = copy_of_samples();
    assert_examples_work(&folder, &["--help"]);
    for command in COMMANDS {
        assert_examples_work(&folder, &[command, "--help"]);
    }
}

#[test]
fn each_shells_script_has_every_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = cilvm(&["completions", shell]).exits(0).stdout;
        for word in COMMANDS.into_iter().chain(["gc-stress"]) {
            assert!(script.contains(word), "{word} is not in\n{script}");
        }
    }
    cilvm(&["completions", "cmd"]).exits(2).says("bash");
}
