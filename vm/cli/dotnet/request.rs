//! What is asked of a build, and what it gives.

use std::path::PathBuf;

use cilvm::{Error, ProgramBuilder};

const DEFAULT_CONFIGURATION: &str = "Release";

/// The options of a build. A field's doc comment is its help text.
#[derive(clap::Args, Clone)]
pub struct Building {
    /// Build C# or a project in this configuration [default: Release]
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    pub configuration: Option<String>,
    /// Build for this target, such as `net10.0` [default: the project's newest]
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    pub target_framework: Option<String>,
}

impl Building {
    pub fn is_given(&self) -> bool {
        self.configuration.is_some() || self.target_framework.is_some()
    }

    /// Takes each option that `other` has.
    pub fn update(&mut self, other: Self) {
        self.configuration = other.configuration.or(self.configuration.take());
        self.target_framework = other.target_framework.or(self.target_framework.take());
    }
}

/// What a command does with the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Starts at its entry point, so a library will not do.
    Run,
    /// Calls a method that the user has named.
    Call,
    /// Runs the unit tests of any number of assemblies.
    Test,
    /// Runs nothing, and takes any number of assemblies.
    Read,
    /// Runs nothing, and takes one assembly.
    Print,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub purpose: Purpose,
    pub building: &'a Building,
    /// The values of `-D`, which become symbols for `#if`.
    pub symbols: &'a [String],
    /// The values of `--reference`. A lone file is compiled against the assemblies among them.
    pub references: &'a [PathBuf],
}

impl Request<'_> {
    pub(super) fn configuration(&self) -> &str {
        let chosen = self.building.configuration.as_deref();
        chosen.unwrap_or(DEFAULT_CONFIGURATION)
    }

    pub(super) fn require_plain_symbols(&self) -> Result<(), Error> {
        for symbol in self.symbols {
            let starts_well = symbol.starts_with(|first: char| !first.is_numeric());
            let is_word = symbol.chars().all(|c| c.is_alphanumeric() || c == '_');
            if !starts_well || !is_word {
                let message = format!("`-D {symbol}` cannot be given to a compiler");
                let help = "a symbol for `#if` is a name with no value, as in `-D VERBOSE`";
                return Err(Error::usage(message, Some(help.into())));
            }
        }
        Ok(())
    }
}

/// The paths that builds have told of. One that fails still tells of its inputs.
#[derive(Default)]
pub struct Built {
    pub assemblies: Vec<PathBuf>,
    /// Where NuGet keeps the packages that the assemblies need.
    pub package_folders: Vec<PathBuf>,
    /// The folders of the projects and C# files.
    pub project_folders: Vec<PathBuf>,
    /// Sources, resources and the like.
    pub inputs: Vec<PathBuf>,
}

impl Built {
    pub fn add_folders_to(&self, builder: ProgramBuilder) -> ProgramBuilder {
        let builder = self
            .package_folders
            .iter()
            .fold(builder, ProgramBuilder::reference);
        self.project_folders
            .iter()
            .fold(builder, ProgramBuilder::project_folder)
    }
}

/// The name becomes that of a folder.
fn parse_name(text: &str) -> Result<String, &'static str> {
    let is_allowed = |c: char| c.is_alphanumeric() || " ._-".contains(c);
    if text.starts_with(char::is_alphanumeric) && text.chars().all(is_allowed) {
        Ok(text.to_owned())
    } else {
        Err("a name starts with a letter or a digit, and may also have spaces, `.`, `_` and `-`")
    }
}
