//! `--help` and the shell completions.

use crate::{Folder, PROJECT, cilvm};

const COMMANDS: [&str; 6] = ["run", "check", "verify", "debug", "test", "completions"];

fn with_samples() -> Folder {
    let folder = Folder::of(&[]);
    for samples in ["il-samples", "il-samples/hazards"] {
        let entries = std::fs::read_dir(format!("{PROJECT}/{samples}"))
            .unwrap()
            .map(Result::unwrap);
        for file in entries.filter(|entry| entry.path().is_file()) {
            folder.write(
                &format!("{samples}/{}", file.file_name().display()),
                std::fs::read(file.path()).unwrap(),
            );
        }
    }
    folder
}

#[test]
fn every_command_has_examples_that_work() {
    let folder = with_samples();
    for arguments in COMMANDS
        .map(|command| vec![command, "--help"])
        .into_iter()
        .chain([vec!["--help"]])
    {
        let help = cilvm(&arguments).exits(0).stdout;
        let examples: Vec<&str> = help
            .lines()
            .filter_map(|line| line.strip_prefix("  cilvm "))
            .collect();
        assert!(examples.len() >= 2, "{help}");
        for example in examples {
            let words = shlex::split(example).unwrap();
            let words: Vec<&str> = words
                .iter()
                .map(String::as_str)
                .take_while(|&word| word != ">")
                .collect();
            folder
                .cilvm(&words)
                .exits(if words[0] == "check" { 66 } else { 0 });
        }
    }
}

#[test]
fn each_shells_script_has_every_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = cilvm(&["completions", shell]).exits(0).stdout;
        assert!(
            COMMANDS
                .iter()
                .chain(&["gc-stress"])
                .all(|word| script.contains(word)),
            "{script}"
        );
    }
    cilvm(&["completions", "cmd"]).exits(2).says("bash");
}
