//! Turns the files that a builder has gathered into a program.

use std::mem;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use encoding_rs::Encoding;

use super::error::{Error, ErrorKind};
use super::inputs::{CompiledFile, Input, Linker, SearchPath, require_runnable};
use super::program::{Program, ProgramBuilder};
use crate::deadline::Deadline;
use crate::inspect::{Diagnostic, Location, Symbols};
use crate::metadata::AssemblyDecl;
use crate::syntax::{self, FileId, SourceMap, TextPlaces};
use crate::types::Origin;

pub(super) enum DecodedInput {
    Text(FileId),
    Compiled(CompiledFile),
}

/// The files that the user has named: those of the program, and then the references.
struct NamedFiles {
    program_name: String,
    sources: SourceMap,
    files: Vec<NamedFile>,
    syntax_errors: Vec<Diagnostic>,
}

struct NamedFile {
    assembly: AssemblyDecl,
    places: TextPlaces,
    origin: Origin,
    /// Only for a compiled file.
    path: Option<PathBuf>,
}

impl ProgramBuilder {
    /// As much of the program as parses, and the syntax errors.
    pub(super) fn parse(self) -> Result<(Program, Vec<Diagnostic>), Error> {
        let mut search = SearchPath::new(self.reference_folders.clone());
        self.parse_and_link(&mut search)
    }

    /// The assemblies, PDBs and `.deps.json` files that `parse` reads, as far as it gets.
    pub(super) fn linked_files(&self) -> Vec<PathBuf> {
        let mut search = SearchPath::new(self.reference_folders.clone());
        // A failure is reported when the program is built.
        let _ = self.clone().parse_and_link(&mut search);
        search.into_files_used()
    }

    fn parse_and_link(
        mut self,
        search: &mut SearchPath,
    ) -> Result<(Program, Vec<Diagnostic>), Error> {
        let named = self.read_named_files()?;
        let mut linker = Linker::new(search);
        let mut places = Vec::new();
        for file in named.files {
            let name = file.assembly.name.as_deref();
            if !file.origin.is_given && name.is_some_and(|name| linker.has(name)) {
                continue;
            }
            if file.origin.is_compiled {
                require_runnable(&file.origin.file_name, &file.assembly)?;
            }
            linker.add(file.assembly, file.origin, file.path);
            places.push(file.places);
        }
        let mut assemblies = linker.link(&mut self.options.deadline)?;
        for name in &self.passed_over {
            assemblies.pass_over(name);
        }
        self.require_time()?;

        places.resize_with(assemblies.len(), TextPlaces::default);
        let program = Program {
            symbols: Arc::new(Symbols::new(named.program_name, named.sources, places)),
            assemblies: Arc::new(assemblies),
            framework: self.framework,
            folders: self.folders.into(),
        };
        Ok((program, named.syntax_errors))
    }

    /// The program's own files as they stand, whether or not they could run, and without what they
    /// refer to.
    pub(super) fn read_alone(mut self) -> Result<(Vec<AssemblyDecl>, Symbols), Error> {
        self.references.clear();
        let named = self.read_named_files()?;
        if !named.syntax_errors.is_empty() {
            return Err(Error::new(ErrorKind::Invalid, named.syntax_errors));
        }
        let files = named.files.into_iter();
        let (assemblies, places) = files.map(|file| (file.assembly, file.places)).unzip();
        let symbols = Symbols::new(named.program_name, named.sources, places);
        Ok((assemblies, symbols))
    }

    fn read_named_files(&mut self) -> Result<NamedFiles, Error> {
        let given_count = self.files.len();
        let references = mem::take(&mut self.references);
        self.files.extend(references);
        let (mut sources, inputs) = self.decode()?;
        if given_count == 0 {
            return Err(Error::usage("a program needs at least one file", None));
        }
        let end = self
            .timeout
            .and_then(|limit| Instant::now().checked_add(limit));
        self.options.deadline = Deadline::until(end);

        let mut files = Vec::new();
        let mut syntax_errors = Vec::new();
        for input in inputs {
            let origin = Origin {
                file_name: input.name(&sources).into(),
                is_given: files.len() < given_count,
                is_compiled: matches!(input, DecodedInput::Compiled(_)),
            };
            files.push(match input {
                DecodedInput::Compiled(file) => NamedFile {
                    assembly: file.declare()?,
                    places: TextPlaces::default(),
                    origin,
                    path: file.path,
                },
                DecodedInput::Text(file) => {
                    let parsed = syntax::parse_file(&mut sources, file, &self.options);
                    for error in parsed.errors {
                        syntax_errors.push(diagnostic_of(&sources, error));
                    }
                    NamedFile {
                        assembly: parsed.assembly,
                        places: parsed.places,
                        origin,
                        path: None,
                    }
                }
            });
        }
        self.require_time()?;
        Ok(NamedFiles {
            program_name: files[0].origin.file_name.to_string(),
            sources,
            files,
            syntax_errors,
        })
    }

    /// Reading stops where it is when the time is up, so what it gave cannot then be used.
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
            files.push(match file? {
                Input::Text(file) => {
                    DecodedInput::Text(sources.add_file(&file).map_err(Error::from_input)?)
                }
                Input::Compiled(file) => DecodedInput::Compiled(file),
            });
        }
        Ok((sources, files))
    }

    pub(super) fn chosen_encoding(&self) -> Result<Option<&'static Encoding>, Error> {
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

impl DecodedInput {
    fn name<'a>(&'a self, sources: &'a SourceMap) -> &'a str {
        match self {
            Self::Text(file) => sources.get(*file).map_or("", |file| file.name()),
            Self::Compiled(file) => &file.name,
        }
    }
}

fn diagnostic_of(sources: &SourceMap, error: syntax::SyntaxError) -> Diagnostic {
    Diagnostic::new(error.message)
        .with_location(Location::of_span(sources, error.span))
        .with_help(error.help)
}
