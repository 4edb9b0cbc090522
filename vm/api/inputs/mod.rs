//! The files of a program: those that it is given, each of which is IL text or a compiled assembly,
//! and those that they refer to.

mod compiled;
mod deps_json;
mod linking;
mod native;
mod search;

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

pub(super) use compiled::{CompiledFile, require_runnable};
pub(super) use linking::Linker;
pub(super) use search::SearchPath;

use super::error::{Error, ErrorKind};
use crate::assembly::{FileBytes, Refusal};
use crate::inspect::Diagnostic;
use crate::syntax::{InputError, RawFile};

/// Every PE file starts so, and no IL text does.
const PE_SIGNATURE: &[u8] = b"MZ";
/// The bytes that tell a binary's format.
const SIGNATURE_SIZE: u64 = 4;

#[derive(Clone, Debug)]
pub(super) enum Input {
    Text(RawFile),
    Compiled(CompiledFile),
}

impl Input {
    pub fn of_path(path: &Path) -> Result<Self, Error> {
        let signature = signature_of(path).unwrap_or_default();
        if native::has_signature(&signature) {
            return Self::of_apphost(path);
        }
        if !signature.starts_with(PE_SIGNATURE) {
            return Self::of_raw_file(RawFile::read(path).map_err(Error::from_input)?);
        }
        match CompiledFile::open(path)? {
            Err(Refusal::Native) => Self::of_apphost(path),
            opened => Self::of_opened(&path.display().to_string(), opened),
        }
    }

    pub fn of_reader(name: &str, reader: impl Read) -> Result<Self, Error> {
        Self::of_raw_file(RawFile::from_reader(name, reader).map_err(Error::from_input)?)
    }

    fn of_raw_file(file: RawFile) -> Result<Self, Error> {
        if native::has_signature(&file.bytes) {
            return Err(native::refusal(&file.name, &file.bytes));
        }
        if !file.bytes.starts_with(PE_SIGNATURE) {
            return Ok(Self::Text(file));
        }
        let opened = CompiledFile::of_bytes(&file.name, FileBytes::of(file.bytes));
        Self::of_opened(&file.name, opened)
    }

    /// Any other native file is refused.
    fn of_apphost(path: &Path) -> Result<Self, Error> {
        let assembly = native::assembly_started_by(path)?;
        let opened = CompiledFile::open(&assembly)?;
        Self::of_opened(&assembly.display().to_string(), opened)
    }

    fn of_opened(name: &str, opened: Result<CompiledFile, Refusal>) -> Result<Self, Error> {
        match opened {
            Ok(file) => Ok(Self::Compiled(file)),
            Err(Refusal::Native) => Err(native::refusal(name, &[])),
            Err(Refusal::Damaged(damage)) => Err(compiled::damaged(name, &damage)),
        }
    }
}

/// Only a regular file is looked into, since a pipe can be read just once.
fn signature_of(path: &Path) -> Option<Vec<u8>> {
    if !fs::metadata(path).ok()?.is_file() {
        return None;
    }
    read_start(path, SIGNATURE_SIZE).ok()
}

/// The file's bytes, or the first `most` of them.
fn read_start(path: &Path, most: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    read.map_err(|error| unreadable(path, &error))?;
    Ok(bytes)
}

fn unreadable(path: &Path, error: &std::io::Error) -> Error {
    Error::from_input(InputError::unreadable(&path.display().to_string(), error))
}

/// For a file that is of no use to a program. `help` says what to pass instead.
fn wrong_file(message: String, help: impl Into<String>) -> Error {
    let diagnostic = Diagnostic::new(message).with_help(Some(help.into()));
    Error::new(ErrorKind::Invalid, [diagnostic])
}
