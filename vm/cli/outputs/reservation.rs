//! Decides which files a command may write: no input, no source, and none twice.

use std::io;
use std::path::{Path, PathBuf};

use cilvm::Error;
use same_file::Handle;

use super::destination::{Destination, identity};
use crate::inputs::Inputs;
use crate::streams::{printable, say};

/// How the names of sources, assemblies, projects and their settings end.
const PROTECTED_ENDINGS: [&str; 21] = [
    ".il",
    ".cs",
    ".fs",
    ".fsi",
    ".vb",
    ".resx",
    ".dll",
    ".exe",
    ".pdb",
    ".deps.json",
    ".runtimeconfig.json",
    "proj",
    ".sln",
    ".slnx",
    ".props",
    ".targets",
    ".rsp",
    ".editorconfig",
    ".config",
    "global.json",
    "packages.lock.json",
];

/// Hands out the output files of one command.
pub struct Outputs<'a> {
    program: &'a Inputs,
    other_inputs: Vec<PathBuf>,
    reserved: Vec<Reservation>,
}

/// A regular file that an option is going to replace.
struct Reservation {
    target: PathBuf,
    option: &'static str,
}

pub struct OutputFile {
    /// What follows "cannot write" in a message.
    description: String,
    destination: Destination,
}

impl<'a> Outputs<'a> {
    pub fn beside(program: &'a Inputs) -> Self {
        Self {
            program,
            other_inputs: Vec::new(),
            reserved: Vec::new(),
        }
    }

    /// Adds a file that the command reads besides the program's own and stdin.
    pub fn protect(&mut self, input: PathBuf) {
        self.other_inputs.push(input);
    }

    /// `path` is the value of `option`, if that was given. A message about the file puts `lead`
    /// between "cannot write" and the path.
    pub fn reserve(
        &mut self,
        option: &'static str,
        lead: &str,
        path: Option<&Path>,
    ) -> Result<Option<OutputFile>, Error> {
        let Some(path) = path else { return Ok(None) };
        if let Some(reason) = self.reason_to_keep(path) {
            return Err(refusal(option, path, &reason));
        }
        let description = format!("{lead}{}", path.display());
        let destination =
            Destination::open(path).map_err(|error| unwritable(&description, &error))?;
        if let Destination::Replaced(target) = &destination {
            if let Some(reason) = self.reason_to_keep_target(target) {
                return Err(refusal(option, path, &reason));
            }
            let target = target.clone();
            self.reserved.push(Reservation { target, option });
        }
        Ok(Some(OutputFile {
            description,
            destination,
        }))
    }

    /// Judges the path as the user wrote it.
    fn reason_to_keep(&self, path: &Path) -> Option<String> {
        if self.is_input(path) {
            return Some("which is an input".to_owned());
        }
        protected_ending(path).map(|ending| format!("whose name ends in `{ending}`"))
    }

    /// Judges the file that the user's path leads to, through any links.
    fn reason_to_keep_target(&self, target: &Path) -> Option<String> {
        if let Some(ending) = protected_ending(target) {
            return Some(format!(
                "which leads to a file whose name ends in `{ending}`"
            ));
        }
        let earlier = self.reserved.iter().find(|other| other.target == target)?;
        Some(format!("which `{}` writes too", earlier.option))
    }

    fn is_input(&self, path: &Path) -> bool {
        let Some(file) = identity(path) else {
            return false;
        };
        if Handle::stdin().is_ok_and(|stdin| stdin == file) {
            return true;
        }
        self.program
            .files()
            .iter()
            .chain(&self.other_inputs)
            .filter_map(|input| identity(input))
            .any(|input| input == file)
    }
}

impl OutputFile {
    pub fn write(self, text: &str) -> Result<(), Error> {
        self.destination
            .write(text.as_bytes())
            .map_err(|error| unwritable(&self.description, &error))
    }
}

/// The outcome of a command that has then tried to write a file.
///
/// A failed write fails the command. If that has failed already, it keeps its own error, and the
/// failed write is only told.
pub fn after_writing<T>(outcome: Result<T, Error>, written: Result<(), Error>) -> Result<T, Error> {
    match written {
        Ok(()) => outcome,
        Err(error) if outcome.is_ok() => Err(error),
        Err(error) => {
            say(&format!("error: {}", printable(&error.to_string())));
            outcome
        }
    }
}

fn protected_ending(path: &Path) -> Option<&'static str> {
    let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
    PROTECTED_ENDINGS
        .into_iter()
        .find(|ending| name.ends_with(ending))
}

fn refusal(option: &str, path: &Path, reason: &str) -> Error {
    let message = format!("`{option}` would write over {}, {reason}", path.display());
    let help =
        format!("the word after `{option}` names the file to write: give it a name of its own");
    Error::usage(message, Some(help))
}

fn unwritable(description: &str, error: &io::Error) -> Error {
    Error::usage(format!("cannot write {description}: {error}"), None)
}
