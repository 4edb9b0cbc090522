//! The files that options such as `--json` and `--report` name. Every such option goes through
//! here.
//!
//! A file is reserved before the run, so that a wrong path costs no time, and stays as it was until
//! it is written.

mod destination;

use std::path::{Path, PathBuf};

use cilvm::{Error, ProgramBuilder};
use same_file::Handle;

use crate::render::{printable, say};
use destination::{Destination, identity};

/// How the names of sources, assemblies and projects end.
const PROTECTED_ENDINGS: [&str; 5] = [".il", ".cs", ".dll", ".exe", "proj"];

/// Hands out the output files of one command, none of which is an input or another output.
pub struct Outputs<'a> {
    program: &'a ProgramBuilder,
    other_inputs: Vec<PathBuf>,
    /// The files that are to be replaced, each with its option.
    replaced: Vec<(PathBuf, &'static str)>,
}

pub struct OutputFile {
    /// What follows "cannot write" in a message.
    description: String,
    destination: Destination,
}

impl<'a> Outputs<'a> {
    pub fn beside(program: &'a ProgramBuilder) -> Self {
        Self {
            program,
            other_inputs: Vec::new(),
            replaced: Vec::new(),
        }
    }

    /// Adds a file that the command reads besides the program's own and stdin.
    pub fn protect(&mut self, input: PathBuf) {
        self.other_inputs.push(input);
    }

    /// `path` is the value of `option`, if that was given. Messages put `lead` between "cannot
    /// write" and the path.
    pub fn reserve(
        &mut self,
        option: &'static str,
        lead: &str,
        path: Option<&Path>,
    ) -> Result<Option<OutputFile>, Error> {
        let Some(path) = path else { return Ok(None) };
        let refusal = |reason: String| {
            let help = format!(
                "the word after `{option}` names the file to write: give it a name of its own"
            );
            Error::usage(
                format!("`{option}` would write over {}, {reason}", path.display()),
                Some(help),
            )
        };
        if let Some(reason) = self.reason_to_keep(path) {
            return Err(refusal(reason));
        }
        let description = format!("{lead}{}", path.display());
        let destination =
            Destination::open(path).map_err(|error| unwritable(&description, &error))?;
        if let Destination::Replaced(target) = &destination {
            if let Some(ending) = protected_ending(target) {
                return Err(refusal(format!(
                    "which leads to a file whose name ends in `{ending}`"
                )));
            }
            if let Some((_, other)) = self.replaced.iter().find(|(other, _)| other == target) {
                return Err(refusal(format!("which `{other}` writes too")));
            }
            self.replaced.push((target.clone(), option));
        }
        Ok(Some(OutputFile {
            description,
            destination,
        }))
    }

    fn reason_to_keep(&self, path: &Path) -> Option<String> {
        if self.is_input(path) {
            return Some("which is an input".to_owned());
        }
        protected_ending(path).map(|ending| format!("whose name ends in `{ending}`"))
    }

    fn is_input(&self, path: &Path) -> bool {
        let Some(file) = identity(path) else {
            return false;
        };
        let inputs = self.program.input_files();
        let mut inputs = inputs
            .iter()
            .chain(&self.other_inputs)
            .filter_map(|input| identity(input));
        Handle::stdin().is_ok_and(|stdin| stdin == file) || inputs.any(|input| input == file)
    }
}

impl OutputFile {
    pub fn write(self, text: &str) -> Result<(), Error> {
        self.destination
            .write(text.as_bytes())
            .map_err(|error| unwritable(&self.description, &error))
    }
}

/// A failed write fails the command. An earlier failure is the greater news, so it keeps its exit
/// code.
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

fn unwritable(description: &str, error: &std::io::Error) -> Error {
    Error::usage(format!("cannot write {description}: {error}"), None)
}
