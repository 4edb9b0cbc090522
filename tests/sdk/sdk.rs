//! Finds the SDK, and runs it and cilvm with nothing of the user's touched.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::common::binary::{Outcome, command};
use crate::folder::Folder;

/// The README's example. The bug is on line 7.
pub const BUG: &str = include_str!("../../csharp/bug.cs");

/// The folder with `dotnet`, `sdk` and `shared`: DOTNET_ROOT, or where PATH leads.
pub fn root() -> PathBuf {
    if let Some(root) = env::var_os("DOTNET_ROOT") {
        return root.into();
    }
    let dotnet = which::which("dotnet").expect("set DOTNET_ROOT, or put `dotnet` on PATH");
    dotnet.canonicalize().unwrap().parent().unwrap().to_owned()
}

#[track_caller]
pub fn prints_as_on_dotnet(source: &str, expected: &str) {
    let workshop = Workshop::of(&[("program.cs", source)]);
    for command in ["run", "check"] {
        let outcome = workshop.cilvm(&[command, "program.cs"]);
        outcome.exits(0).prints(expected);
    }
}

/// A folder to work in, with a cache of builds of its own.
pub struct Workshop {
    pub work: Folder,
    cache: Folder,
}

impl Workshop {
    /// Each file is a name and a text.
    pub fn of(files: &[(&str, &str)]) -> Self {
        Self {
            work: Folder::of(files),
            cache: Folder::empty(),
        }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command(arguments);
        command.current_dir(self.work.root());
        command.env("XDG_CACHE_HOME", self.cache.path("the user's cache"));
        command
    }

    pub fn cilvm(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn dotnet(&self, arguments: &[&str]) {
        let mut command = Command::new(root().join("dotnet"));
        command.args(arguments).current_dir(self.work.root());
        command.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
        let output = command.output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}
