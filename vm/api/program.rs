//! Reading IL files into a program.

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use encoding_rs::Encoding;

use super::error::{Error, ErrorKind};
use super::inputs::{CompiledFile, Input};
use crate::corlib;
use crate::deadline::Deadline;
use crate::inspect::{Diagnostic, Location, Symbols};
use crate::metadata::AssemblyDecl;
use crate::syntax::{self, FileId, InputError, ParseOptions, SourceMap, TextPlaces};
use crate::types::{Allowance, Types};

/// Parsed IL, ready for any number of [`Vm`](super::Vm)s on any threads. A clone is cheap.
#[derive(Clone)]
pub struct Program {
    pub(super) symbols: Arc<Symbols>,
    assemblies: Arc<[AssemblyDecl]>,
}

impl Program {
    /// Reads one file, which is UTF-8 unless it has a byte-order mark. For others see
    /// [`ProgramBuilder::encoding`].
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
        let allowance = Allowance::beside_heap(max_heap);
        Types::new(self.assemblies.clone(), corlib::library(), allowance)
    }

    pub(super) fn name(&self) -> &str {
        self.symbols.program_name()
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
    files: Vec<Result<Input, InputError>>,
    /// Of the files that were added by their paths.
    paths: Vec<PathBuf>,
    encoding_label: Option<String>,
    options: ParseOptions,
    timeout: Option<Duration>,
}

impl ProgramBuilder {
    /// Adds a file.
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.files.push(Input::of_path(path.as_ref()));
        self.paths.push(path.as_ref().to_owned());
        self
    }

    /// Adds text, which messages call `name`.
    pub fn text(self, name: &str, text: &str) -> Self {
        // The byte-order mark keeps it UTF-8, whatever the files are.
        self.reader(name, "\u{FEFF}".as_bytes().chain(text.as_bytes()))
    }

    /// Adds all that `reader` gives, to be decoded as a file is.
    pub fn reader(mut self, name: &str, reader: impl Read) -> Self {
        self.files.push(Input::of_reader(name, reader));
        self
    }

    /// Names the encoding of every file with no byte-order mark, included ones too. It is otherwise
    /// UTF-8.
    ///
    /// The labels are those of the WHATWG Encoding Standard, such as `windows-1252`, `euc-kr` and
    /// `utf-16le`.
    ///
    /// ```
    /// let korean = b".method static string Name() { ldstr \"\xC7\xD1\" ret }";
    /// let builder = cilvm::Program::builder().reader("a.il", &korean[..]);
    /// let program = builder.encoding("euc-kr").build()?;
    /// let mut vm = cilvm::Vm::new(&program, cilvm::Options::default())?;
    /// let name = vm.call("Name", &[])?.address().unwrap();
    /// assert_eq!(vm.heap().string(name).as_deref(), Some("한"));
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn encoding(self, label: impl Into<String>) -> Self {
        Self {
            encoding_label: Some(label.into()),
            ..self
        }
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

    /// Gives up if parsing takes longer than this. [`Options::timeout`](super::Options::timeout)
    /// limits the run.
    pub fn timeout(self, limit: Duration) -> Self {
        Self {
            timeout: Some(limit),
            ..self
        }
    }

    /// The files that were added, and every file that an `#include` may bring in, whether or not
    /// they parse.
    pub fn input_files(&self) -> Vec<PathBuf> {
        let encoding = self.chosen_encoding().unwrap_or_default();
        let mut paths = self.paths.clone();
        for input in self.files.iter().flatten() {
            if let Input::Text(file) = input {
                paths.extend(syntax::includable_files(file, encoding, &self.options));
            }
        }
        paths
    }

    /// The error has every syntax error of every file.
    pub fn build(self) -> Result<Program, Error> {
        let (program, errors) = self.parse()?;
        if !errors.is_empty() {
            return Err(Error::new(ErrorKind::Invalid, errors));
        }
        Ok(program)
    }

    /// As much of the program as parses, and the syntax errors.
    pub(super) fn parse(mut self) -> Result<(Program, Vec<Diagnostic>), Error> {
        let (mut sources, files) = self.decode()?;
        let name = match files.first() {
            Some(DecodedInput::Text(file)) => {
                sources.get(*file).map_or("", |file| file.name()).to_owned()
            }
            Some(DecodedInput::Compiled(file)) => file.name.clone(),
            None => return Err(Error::usage("a program needs at least one file", None)),
        };
        let deadline = self
            .timeout
            .and_then(|limit| Instant::now().checked_add(limit));
        self.options.deadline = Deadline::until(deadline);

        let mut assemblies = Vec::new();
        let mut places = Vec::new();
        let mut errors = Vec::new();
        for file in files {
            let file = match file {
                DecodedInput::Text(file) => file,
                DecodedInput::Compiled(file) => {
                    assemblies.push(file.declare()?);
                    places.push(TextPlaces::default());
                    continue;
                }
            };
            let parsed = syntax::parse_file(&mut sources, file, &self.options);
            assemblies.push(parsed.assembly);
            places.push(parsed.places);
            for error in parsed.errors {
                errors.push(diagnostic_of(&sources, error));
            }
        }
        self.require_time()?;

        let program = Program {
            symbols: Arc::new(Symbols::new(name, sources, places)),
            assemblies: assemblies.into(),
        };
        Ok((program, errors))
    }

    /// Only the files that were added, and their places.
    pub(super) fn read_alone(self) -> Result<(Vec<AssemblyDecl>, Symbols), Error> {
        let mut program = self.build()?;
        let assemblies = Arc::get_mut(&mut program.assemblies).expect("nothing shares them yet");
        let assemblies = assemblies.iter_mut().map(std::mem::take).collect();
        let symbols = Arc::into_inner(program.symbols).expect("nothing shares them yet");
        Ok((assemblies, symbols))
    }

    /// The parser stops where it is when the time is up, so what it gave cannot then be used.
    fn require_time(&mut self) -> Result<(), Error> {
        if let Some(limit) = self.timeout
            && !self.options.deadline.has_time()
        {
            let seconds = limit.as_secs_f64();
            let message = format!("the program was still being read after {seconds} s");
            return Err(Error::new(ErrorKind::Timeout, [Diagnostic::new(message)]));
        }
        Ok(())
    }

    /// Turns the files' bytes into text.
    pub(super) fn decode(&mut self) -> Result<(SourceMap, Vec<DecodedInput>), Error> {
        let mut sources = SourceMap::new(self.chosen_encoding()?);
        let mut files = Vec::new();
        for file in self.files.drain(..) {
            files.push(match file.map_err(Error::from_input)? {
                Input::Text(file) => {
                    DecodedInput::Text(sources.add_file(&file).map_err(Error::from_input)?)
                }
                Input::Compiled(file) => DecodedInput::Compiled(file),
            });
        }
        Ok((sources, files))
    }

    fn chosen_encoding(&self) -> Result<Option<&'static Encoding>, Error> {
        let Some(label) = &self.encoding_label else {
            return Ok(None);
        };
        if let Some(encoding) = Encoding::for_label_no_replacement(label.as_bytes()) {
            return Ok(Some(encoding));
        }
        let message = format!("`{label}` is not an encoding that cilvm reads");
        let help = "`--encoding` takes a label of the WHATWG Encoding Standard, such as \
                    `windows-1252`, `euc-kr`, `shift_jis`, `gbk`, `big5` or `utf-16le`";
        Err(Error::usage(message, Some(help.to_owned())))
    }
}

pub(super) enum DecodedInput {
    Text(FileId),
    Compiled(CompiledFile),
}

fn diagnostic_of(sources: &SourceMap, error: syntax::SyntaxError) -> Diagnostic {
    Diagnostic::new(error.message)
        .with_location(Location::of_span(sources, error.span))
        .with_help(error.help)
}
