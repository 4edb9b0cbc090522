//! Runs the `cilvm` binary, and asserts what it printed and how it exited.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use pretty_assertions::assert_str_eq;

use super::files::PROJECT;

/// The path of the binary, for a test that starts it through a shell.
pub const CILVM: &str = env!("CARGO_BIN_EXE_cilvm");

/// `cilvm ARGUMENTS` in the project's folder, with a pipe for each of its three streams.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = piped(CILVM);
    command.args(arguments);
    command
}

/// `sh -c SCRIPT`, set up like [`command`]. In the script, `$0` is the binary.
#[cfg(unix)]
pub fn shell(script: &str) -> Command {
    let mut command = piped("sh");
    command.args(["-c", script, CILVM]);
    command
}

fn piped(program: &str) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(PROJECT)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Runs `cilvm ARGUMENTS` to its end, in the project's folder and with no input.
pub fn cilvm(arguments: &[&str]) -> Outcome {
    Outcome::of(&mut command(arguments))
}

/// What a finished process left. Its assertions can be chained.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// Runs the command to its end, with no input.
    pub fn of(command: &mut Command) -> Self {
        Self::wait_for(command.spawn().unwrap())
    }

    /// Runs the command to its end. All the input is written first, so it must fit in a pipe.
    pub fn with_input(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let stdin = child.stdin.as_mut().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        Self::wait_for(child)
    }

    /// Closes the child's input, and waits for its end.
    pub fn wait_for(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            code: output.status.code().expect("no signal ends cilvm"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "stderr:\n{}", self.stderr);
        self
    }

    /// Asserts the whole of stdout.
    #[track_caller]
    pub fn prints(self, stdout: &str) -> Self {
        assert_str_eq!(self.stdout, stdout, "stderr:\n{}", self.stderr);
        self
    }

    /// Asserts a part of stderr.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let stderr = &self.stderr;
        assert!(
            stderr.contains(text),
            "{text:?} is not in stderr:\n{stderr}"
        );
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        let stderr = &self.stderr;
        assert!(!stderr.contains(text), "{text:?} is in stderr:\n{stderr}");
        self
    }
}
