//! A folder to work in, with a stand-in for the SDK and a cache of its own.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::common::binary::{Outcome, command};
use crate::common::files::PROJECT;
use crate::folder::Folder;
use crate::programs::{PRINT, main_with};

/// What every build makes prints this.
pub const OUTPUT: &str = "built\n";

pub struct Workshop {
    pub work: Folder,
    /// DOTNET_ROOT, with the cache and the builds' output in it.
    pub root: Folder,
}

impl Workshop {
    /// Each file is a name and a text.
    pub fn of(files: &[(&str, &str)]) -> Self {
        let root = Folder::of(&[("sdk/10.0.100/.version", ""), ("calls", "")]);
        let script = Path::new(PROJECT).join("tests/cli/builds/dotnet");
        symlink(script, root.path("dotnet")).unwrap();
        let workshop = Self {
            work: Folder::of(files),
            root,
        };
        workshop.make(&format!("ldstr \"built\" {PRINT}"));
        workshop.on_build("");
        workshop
    }

    /// Each build is to give a program with this IL.
    pub fn make(&self, body: &str) {
        self.root.write("built.il", main_with(body));
    }

    /// Each build is to run this script, and then to succeed.
    pub fn on_build(&self, script: &str) {
        let answer = json!({"Properties": {
            "TargetPath": self.root.path("built.il"),
            "OutputType": "Exe",
            "DefineConstants": "$DefineConstants;TRACE",
        }});
        let script = format!("{script}\ncat <<END\n{answer}\nEND\n");
        self.root.write("on-build", script);
    }

    /// Only the stand-in can be found: PATH has just the tools that it needs.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let tools = self.root.path("tools");
        if fs::create_dir(&tools).is_ok() {
            for tool in ["cat", "ls", "sleep"] {
                symlink(Path::new("/bin").join(tool), tools.join(tool)).unwrap();
            }
        }
        let mut command = command(arguments);
        command.current_dir(self.work.root());
        command.env("PATH", tools);
        command.env("DOTNET_ROOT", self.root.root());
        command.env("XDG_CACHE_HOME", self.root.path("cache"));
        command
    }

    pub fn cilvm(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    /// The arguments of each start of `dotnet` since this was last asked.
    pub fn take_calls(&self) -> Vec<String> {
        let calls = self.root.read("calls");
        self.root.write("calls", "");
        calls.lines().map(str::to_owned).collect()
    }

    /// As [`take_calls`](Self::take_calls), but only the builds.
    pub fn take_builds(&self) -> Vec<String> {
        let mut calls = self.take_calls();
        calls.retain(|call| call.starts_with("build "));
        calls
    }
}

/// The text of a project for the stand-in, which is MSBuild's answer about it.
pub fn project(output_type: &str, targets: &str, items: Value) -> String {
    let properties = json!({"OutputType": output_type, "TargetFrameworks": targets});
    json!({"Properties": properties, "Items": items}).to_string()
}

pub fn program() -> String {
    project("Exe", "net10.0", json!({}))
}

pub fn library() -> String {
    project("Library", "net10.0", json!({}))
}

pub fn unit_tests() -> String {
    let items = json!({"PackageReference": [{"Identity": "Microsoft.NET.Test.Sdk"}]});
    project("Exe", "net10.0", items)
}
