//! Runs `programs/attempts.cs`, which is built once for all tests.

use std::process::Command;
use std::sync::LazyLock;
use std::{fs, path::PathBuf};

use crate::common::binary::{Outcome, command};
use crate::folder::Folder;
use crate::sdk::Workshop;

pub const SOURCE: &str = include_str!("programs/attempts.cs");

static ASSEMBLY: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let workshop = Workshop::of(&[("attempts.cs", SOURCE)]);
    workshop.dotnet(&[
        "build",
        "attempts.cs",
        "-o",
        "out",
        "--artifacts-path",
        "artifacts",
        "-p:PublishAot=false",
        "--disable-build-servers",
    ]);
    fs::read(workshop.work.path("out/attempts.dll")).unwrap()
});

/// The program is in `own` and works in `work`. Those, `data` and `other` each have a `file` that
/// holds the folder's name. `host-temp` is cilvm's temporary folder.
pub struct Scene {
    pub folder: Folder,
}

impl Scene {
    pub fn new() -> Self {
        let folder = Folder::empty();
        for name in ["own", "work", "data", "other"] {
            folder.write(format!("{name}/file"), name);
        }
        folder.write("own/attempts.dll", &*ASSEMBLY);
        fs::create_dir(folder.path("host-temp")).unwrap();
        Self { folder }
    }

    pub fn program(&self) -> PathBuf {
        self.folder.path("own/attempts.dll")
    }

    /// `words` are the command and its options.
    pub fn command(&self, words: &[&str], attempts: &[&str]) -> Command {
        let mut command = command(words);
        command.arg(self.program()).arg("--").args(attempts);
        command.current_dir(self.folder.path("work"));
        command.env("TMPDIR", self.folder.path("host-temp"));
        command
    }

    pub fn cilvm(&self, words: &[&str], attempts: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(words, attempts))
    }

    /// Each attempt comes with a part of the line that it must print.
    #[track_caller]
    pub fn expect(&self, options: &[&str], cases: &[(&str, &str)]) {
        let attempts: Vec<&str> = cases.iter().map(|&(attempt, _)| attempt).collect();
        let outcome = self
            .cilvm(&[&["run"], options].concat(), &attempts)
            .exits(0);
        assert_eq!(outcome.stderr, "");
        assert_eq!(outcome.stdout.lines().count(), cases.len());
        for (line, (attempt, expected)) in outcome.stdout.lines().zip(cases) {
            assert!(line.contains(expected), "{attempt}: {line}");
            assert_eq!(
                line.contains("Exception"),
                expected.contains("Exception") || expected.contains("--allow"),
                "{attempt}: {line}"
            );
        }
    }
}
