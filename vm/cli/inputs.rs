//! Gathers the files of a program, and has those built that need it.

use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use cilvm::{Error, ProgramBuilder};

use crate::dotnet::{self, Built, Kind, Request};

/// A program's files. A failure is kept for later, so that a command can first reserve its outputs
/// and then tell of the failure in them.
pub struct Inputs {
    builder: ProgramBuilder,
    /// What builds read, or would have read.
    build_inputs: Vec<PathBuf>,
    failure: Option<Error>,
    reading_time: Duration,
}

impl Inputs {
    /// After a `failure`, nothing is built.
    pub fn new(builder: ProgramBuilder, failure: Option<Error>) -> Self {
        Self {
            builder,
            build_inputs: Vec::new(),
            failure,
            reading_time: Duration::ZERO,
        }
    }

    pub fn add(mut self, path: &Path, request: Request) -> Self {
        if means_stdin(path) {
            return self.read(|builder| builder.reader("<stdin>", io::stdin().lock()));
        }
        let Some(kind) = Kind::of(path) else {
            return self.read(|builder| builder.file(path));
        };
        let mut built = Built::default();
        if self.failure.is_none() {
            self.failure = dotnet::build(path, kind, request, &mut built).err();
        }
        self.build_inputs.push(path.to_owned());
        self.build_inputs.append(&mut built.inputs);
        self.builder = built.add_folders_to(self.builder);
        for assembly in built.assemblies {
            self = self.read(|builder| builder.file(assembly));
        }
        self
    }

    /// Every file that the program is made from.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = self.builder.input_files();
        files.extend_from_slice(&self.build_inputs);
        files
    }

    /// Builds are no part of it.
    pub fn reading_time(&self) -> Duration {
        self.reading_time
    }

    pub fn into_builder(self) -> Result<ProgramBuilder, Error> {
        match self.failure {
            Some(error) => Err(error),
            None => Ok(self.builder),
        }
    }

    fn read(mut self, add: impl FnOnce(ProgramBuilder) -> ProgramBuilder) -> Self {
        let start = Instant::now();
        self.builder = add(self.builder);
        self.reading_time += start.elapsed();
        self
    }
}

pub fn means_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}
