//! Holds the text of every file that was read, and says where in it something is.
//!
//! Text is UTF-8 with `\n` line ends whatever the file had, and spans count its bytes.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use encoding_rs::{Encoding, UTF_8};

use super::decoding::{self, Decoded};
use super::errors::SyntaxError;
use super::input_error::InputError;
use super::limits;
use super::span::{FileId, Span};

/// A file that has been read, and is still to be decoded.
#[derive(Clone, Debug)]
pub struct RawFile {
    pub name: String,
    pub bytes: Vec<u8>,
    path: Option<PathBuf>,
}

impl RawFile {
    pub fn read(path: &Path) -> Result<Self, InputError> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| InputError::unreadable(&name, &error))?;
        let size = file.metadata().map_or(0, |metadata| metadata.len());
        if size > limits::FILE_SIZE as u64 {
            return Err(InputError::too_large(&name));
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

    /// `encoding` is for a file with no byte-order mark, and is UTF-8 if none is given.
    pub(super) fn decode(
        &self,
        encoding: Option<&'static Encoding>,
    ) -> Result<SourceFile, InputError> {
        let decoded = decoding::decode(&self.name, &self.bytes, encoding.unwrap_or(UTF_8))?;
        let folder = self.path.as_deref().and_then(Path::parent);
        Ok(SourceFile {
            name: self.name.clone(),
            decoded,
            folder: folder.map(Path::to_owned),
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
    /// For text that is only to be shown. It must have `\n` line ends.
    pub fn of_text(name: &str, text: String) -> Self {
        Self {
            name: name.to_owned(),
            decoded: Decoded::of_text(text),
            folder: None,
            line_starts: OnceLock::new(),
        }
    }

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
        let before = &self.text()[starts[line - 1] as usize..offset];
        let column = before.chars().count() + 1;
        (line as u32, column as u32)
    }

    /// The bytes of a line, counted from 1, without its line end. Lines past the last are empty.
    pub fn line_range(&self, line: u32) -> Range<usize> {
        let starts = self.line_starts();
        let index = line.saturating_sub(1) as usize;
        let text_end = self.text().len();
        let start = starts.get(index).map_or(text_end, |&start| start as usize);
        let end = starts
            .get(index + 1)
            .map_or(text_end, |&next| next as usize - 1);
        start..end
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
            return Err(InputError::not_il(&source.name, "is empty", help));
        }
        Ok(self.push(source))
    }

    #[cfg(test)]
    pub fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<FileId, InputError> {
        self.add_file(&RawFile::from_reader(name, &bytes[..])?)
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
        let source = RawFile::read(path)?.decode(self.encoding)?;
        let file = self.push(source);
        Ok((file, Arc::clone(&self.files[file.0 as usize])))
    }

    fn push(&mut self, source: SourceFile) -> FileId {
        self.files.push(Arc::new(source));
        FileId(self.files.len() as u32 - 1)
    }
}

/// All that `reader` gives, unless that is more than `limit` bytes.
pub(super) fn read_up_to(
    name: &str,
    reader: impl Read,
    limit: usize,
    expected_size: usize,
) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(expected_size + 1)
        .map_err(|error| InputError::unreadable(name, &error.into()))?;
    reader
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| InputError::unreadable(name, &error))?;
    if bytes.len() > limit {
        Err(InputError::too_large(name))
    } else {
        Ok(bytes)
    }
}
