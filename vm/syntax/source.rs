//! Holds the text of every file that was read, and says where in it something is.
//!
//! Text is UTF-8 with `\n` line ends whatever the file had, and spans count its bytes.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8};

use super::decoding::{self, Decoded};
use super::{SyntaxError, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub u32);

impl FileId {
    /// The embedded core library, which is in no [`SourceMap`].
    pub const LIBRARY: Self = Self(u32::MAX);
}

/// Bytes of a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`, unless an `#include` lies between them.
    pub fn to(self, last: Self) -> Self {
        if self.file == last.file {
            Self {
                end: self.end.max(last.end),
                ..self
            }
        } else {
            self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    /// Missing, a folder, or not permitted.
    #[error("cannot read {name}: {cause}")]
    Unreadable { name: String, cause: String },
    /// Too large, empty, or binary. `problem` follows the name in a sentence: "is empty".
    #[error("{name} {problem}")]
    NotIl {
        name: String,
        problem: String,
        help: String,
    },
}

/// A file that has been read, and is still to be decoded.
#[derive(Debug)]
pub struct RawFile {
    name: String,
    bytes: Vec<u8>,
    path: Option<PathBuf>,
}

impl RawFile {
    pub fn read(path: &Path) -> Result<Self, InputError> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        if size > limits::FILE_SIZE as u64 {
            return Err(decoding::too_large(&name));
        }
        let bytes = read_up_to(&name, file, limits::FILE_SIZE, size as usize)?;
        Ok(Self {
            name,
            bytes,
            path: Some(path.to_owned()),
        })
    }

    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, InputError> {
        let bytes = read_up_to(name, reader, limits::FILE_SIZE, 0)?;
        Ok(Self {
            name: name.to_owned(),
            bytes,
            path: None,
        })
    }

    pub(super) fn decode(
        &self,
        encoding: Option<&'static Encoding>,
    ) -> Result<SourceFile, InputError> {
        Ok(SourceFile {
            name: self.name.clone(),
            decoded: decoding::decode(&self.name, &self.bytes, encoding.unwrap_or(UTF_8))?,
            folder: self
                .path
                .as_deref()
                .and_then(Path::parent)
                .map(Path::to_owned),
            line_starts: OnceLock::new(),
        })
    }
}

#[derive(Debug)]
pub struct SourceFile {
    name: String,
    decoded: Decoded,
    /// Where `#include` looks first.
    folder: Option<PathBuf>,
    line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.decoded.text
    }

    pub fn has_undecodable_bytes(&self, span: Span) -> bool {
        self.decoded
            .first_undecodable(span.start..span.end)
            .is_some()
    }

    pub(super) fn decoding_errors(&self, file: FileId) -> Vec<SyntaxError> {
        self.decoded.errors(file)
    }

    /// Both count from 1, and the column counts characters.
    pub fn line_column(&self, offset: u32) -> (u32, u32) {
        let starts = self.line_starts();
        let offset = self.text().floor_char_boundary(offset as usize);
        let line = starts.partition_point(|&start| start as usize <= offset);
        let column = self.text()[starts[line - 1] as usize..offset]
            .chars()
            .count()
            + 1;
        (line as u32, column as u32)
    }

    /// The bytes of a line, counted from 1, without its line end. Lines past the last are empty.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let starts = self.line_starts();
        let index = line.saturating_sub(1) as usize;
        let start = starts
            .get(index)
            .map_or(self.text().len(), |&start| start as usize);
        start
            ..starts
                .get(index + 1)
                .map_or(self.text().len(), |&next| next as usize - 1)
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let after_line_ends =
                memchr::memchr_iter(b'\n', self.text().as_bytes()).map(|end| end as u32 + 1);
            std::iter::once(0).chain(after_line_ends).collect()
        })
    }
}

#[derive(Debug, Default)]
pub struct SourceMap {
    files: Vec<Arc<SourceFile>>,
    /// Of the files with no byte-order mark, if it is not UTF-8.
    encoding: Option<&'static Encoding>,
}

impl SourceMap {
    pub fn new(encoding: Option<&'static Encoding>) -> Self {
        Self {
            files: Vec::new(),
            encoding,
        }
    }

    pub fn get(&self, file: FileId) -> Option<&Arc<SourceFile>> {
        self.files.get(file.0 as usize)
    }

    pub fn files(&self) -> impl Iterator<Item = (FileId, &Arc<SourceFile>)> {
        self.files
            .iter()
            .enumerate()
            .map(|(index, file)| (FileId(index as u32), file))
    }

    pub fn add_file(&mut self, file: &RawFile) -> Result<FileId, InputError> {
        let source = file.decode(self.encoding)?;
        if source.text().trim_start().is_empty() {
            let help = "a program needs at least a `.method` with `.entrypoint` in it";
            return Err(decoding::not_il(&source.name, "is empty", help));
        }
        Ok(self.push(source))
    }

    #[cfg(test)]
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<FileId, InputError> {
        self.add_file(&RawFile {
            name: name.to_owned(),
            bytes,
            path: None,
        })
    }

    #[cfg(test)]
    pub fn load(&mut self, path: &Path) -> Result<FileId, InputError> {
        self.add_file(&RawFile::read(path)?)
    }

    /// Unlike the others, an included file may be empty.
    pub(super) fn load_included(
        &mut self,
        path: &Path,
    ) -> Result<(FileId, Arc<SourceFile>), InputError> {
        let file = self.push(RawFile::read(path)?.decode(self.encoding)?);
        Ok((file, Arc::clone(&self.files[file.0 as usize])))
    }

    fn push(&mut self, source: SourceFile) -> FileId {
        self.files.push(Arc::new(source));
        FileId(self.files.len() as u32 - 1)
    }
}

pub(super) fn read_up_to(
    name: &str,
    reader: impl Read,
    limit: usize,
    expected: usize,
) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(expected + 1)
        .map_err(|error| unreadable(name, &error.into()))?;
    reader
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(name, &error))?;
    if bytes.len() > limit {
        Err(decoding::too_large(name))
    } else {
        Ok(bytes)
    }
}

fn unreadable(name: &str, error: &io::Error) -> InputError {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".to_owned(),
        io::ErrorKind::IsADirectory => "it is a folder; name the .il files in it".to_owned(),
        io::ErrorKind::PermissionDenied => "permission denied".to_owned(),
        io::ErrorKind::OutOfMemory => {
            "this process may not have that much memory (see `ulimit -v`)".to_owned()
        }
        _ => error.to_string(),
    };
    InputError::Unreadable {
        name: name.to_owned(),
        cause,
    }
}
