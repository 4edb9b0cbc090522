//! Reading IL files into a program.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Error, ErrorKind};
use crate::corlib::Corlib;
use crate::inspect::{Diagnostic, Location};
use crate::pace::Pace;
use crate::syntax::{self, AssemblyDecl, FileId, InputError, ParseOptions, SourceMap};
use crate::types::{Allowance, Types};

/// Parsed IL, ready for any number of [`Vm`](super::Vm)s on any threads. A clone is cheap.
#[derive(Clone)]
pub struct Program {
    pub(super) sources: Arc<SourceMap>,
    assemblies: Arc<[AssemblyDecl]>,
    library: Arc<Corlib>,
}

impl Program {
    /// Reads one file, in UTF-8, UTF-16 or Windows-1252.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::builder().file(path).build()
    }

    /// Messages call the text `name`.
    pub fn from_text(name: &str, text: &str) -> Result<Self, Error> {
        Self::builder().text(name, text).build()
    }

    /// For a program of several files, or one that needs macros or include folders.
    pub fn builder() -> ProgramBuilder {
        ProgramBuilder::default()
    }

    pub(super) fn types(&self, max_heap: u64) -> Types {
        Types::new(self.assemblies.clone(), self.library.clone(), Allowance::beside_heap(max_heap))
    }

    pub(super) fn name(&self) -> &str {
        self.sources.files().next().map_or("", |(_, file)| file.name())
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Program").field(&self.name()).finish()
    }
}

/// Gathers a program's files, each of which is one assembly.
#[derive(Debug, Default)]
#[must_use]
pub struct ProgramBuilder {
    sources: SourceMap,
    files: Vec<Result<FileId, InputError>>,
    options: ParseOptions,
    timeout: Option<Duration>,
}

impl ProgramBuilder {
    /// Adds a file.
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.files.push(self.sources.load(path.as_ref()));
        self
    }

    /// Adds text, which messages call `name`.
    pub fn text(self, name: &str, text: &str) -> Self {
        self.reader(name, text.as_bytes())
    }

    /// Adds all that `reader` gives, in any encoding that a file may have.
    pub fn reader(mut self, name: &str, reader: impl std::io::Read) -> Self {
        self.files.push(self.sources.load_reader(name, reader));
        self
    }

    /// Defines a macro in every file, as `NAME` or `NAME=text`.
    pub fn define(mut self, definition: impl Into<String>) -> Self {
        self.options.defines.push(definition.into());
        self
    }

    /// Adds a folder in which `#include` looks, after that of the including file.
    pub fn include_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.include_dirs.push(folder.into());
        self
    }

    /// Gives up if parsing takes longer than this. [`Options::timeout`](super::Options::timeout) limits the run.
    pub fn timeout(self, limit: Duration) -> Self {
        Self { timeout: Some(limit), ..self }
    }

    /// The error has every syntax error of every file.
    pub fn build(self) -> Result<Program, Error> {
        match self.parse()? {
            (program, errors) if errors.is_empty() => Ok(program),
            (_, errors) => Err(Error::new(ErrorKind::Invalid, errors)),
        }
    }

    /// As much of the program as parses, and the syntax errors.
    pub(super) fn parse(mut self) -> Result<(Program, Vec<Diagnostic>), Error> {
        let files: Vec<FileId> = self.files.into_iter().collect::<Result<_, _>>().map_err(Error::from_input)?;
        if files.is_empty() {
            return Err(Error::usage("a program needs at least one file", None));
        }
        self.options.pace = Pace::until(self.timeout.and_then(|limit| Instant::now().checked_add(limit)));
        let (assemblies, errors): (Vec<_>, Vec<_>) =
            files.into_iter().map(|file| syntax::parse(&mut self.sources, file, &self.options)).unzip();
        if let Some(limit) = self.timeout.filter(|_| !self.options.pace.has_time()) {
            let message = format!("the program was still being read after {} s", limit.as_secs_f64());
            return Err(Error::new(ErrorKind::Timeout, [Diagnostic::new(message)]));
        }
        let diagnostic = |error: syntax::SyntaxError| Diagnostic {
            location: Location::of_span(&self.sources, error.span),
            ..Diagnostic::new(error.message).with_help(error.help)
        };
        let errors = errors.into_iter().flatten().map(diagnostic).collect();
        let library = Arc::new(Corlib::new());
        Ok((Program { sources: Arc::new(self.sources), assemblies: assemblies.into(), library }, errors))
    }
}
