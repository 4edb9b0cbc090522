//! The bytes of a file, which is read only where it is looked at unless it is copied whole.
//!
//! It is not mapped, since a mapped file that another process cuts short crashes its reader.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use super::limits;
use crate::metadata::Damage;

pub type Reading<T> = Result<T, Damage>;

/// A file up to this size is read at once, since most of it would be read anyway.
const TINY_FILE: usize = 64 << 10;
/// No larger file is copied whole.
const SMALL_FILE: usize = 4 << 20;
const CHUNK_SIZE: usize = 8 << 10;

pub struct FileBytes(Content);

enum Content {
    Whole(Cow<'static, [u8]>),
    OnDemand(OpenFile),
}

struct OpenFile {
    file: Mutex<File>,
    length: usize,
    modified: SystemTime,
    chunks: Box<[OnceLock<Box<[u8]>>]>,
}

impl FileBytes {
    pub fn of(bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self(Content::Whole(bytes.into()))
    }

    /// `file` must be a regular file.
    pub fn open(mut file: File) -> io::Result<Self> {
        let facts = file.metadata()?;
        if facts.len() > limits::FILE_BYTES {
            let gibibytes = limits::FILE_BYTES >> 30;
            return Err(io::Error::other(format!("it has over {gibibytes} GiB")));
        }
        let length = facts.len() as usize;
        if length <= TINY_FILE {
            let mut bytes = Vec::with_capacity(length);
            file.rewind()?;
            file.read_to_end(&mut bytes)?;
            return Ok(Self::of(bytes));
        }
        Ok(Self(Content::OnDemand(OpenFile {
            file: Mutex::new(file),
            length,
            modified: facts.modified()?,
            chunks: vec![OnceLock::new(); length.div_ceil(CHUNK_SIZE)].into(),
        })))
    }

    fn length(&self) -> usize {
        match &self.0 {
            Content::Whole(bytes) => bytes.len(),
            Content::OnDemand(file) => file.length,
        }
    }
}

impl fmt::Debug for FileBytes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} bytes", self.length())
    }
}

impl OpenFile {
    fn read(&self, start: usize, length: usize) -> Reading<Cow<'_, [u8]>> {
        let skipped = start % CHUNK_SIZE;
        if length == 0 {
            return Ok(Cow::Borrowed(&[]));
        }
        if skipped + length <= CHUNK_SIZE {
            let chunk = self.chunk(start / CHUNK_SIZE)?;
            return Ok(Cow::Borrowed(&chunk[skipped..skipped + length]));
        }
        let mut bytes = Vec::with_capacity(length);
        while bytes.len() < length {
            let next = start + bytes.len();
            let rest = &self.chunk(next / CHUNK_SIZE)?[next % CHUNK_SIZE..];
            bytes.extend_from_slice(&rest[..rest.len().min(length - bytes.len())]);
        }
        Ok(Cow::Owned(bytes))
    }

    fn chunk(&self, number: usize) -> Reading<&[u8]> {
        if let Some(chunk) = self.chunks[number].get() {
            return Ok(chunk);
        }
        let start = number * CHUNK_SIZE;
        let chunk = self.load(start, CHUNK_SIZE.min(self.length - start))?;
        Ok(self.chunks[number].get_or_init(|| chunk.into()))
    }

    fn load(&self, start: usize, length: usize) -> Reading<Vec<u8>> {
        let mut bytes = vec![0; length];
        let filled = self.fill(&mut bytes, start);
        filled.map_err(|error| Damage::new(format!("it cannot be read: {error}")))?;
        Ok(bytes)
    }

    fn fill(&self, bytes: &mut [u8], start: usize) -> io::Result<()> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(start as u64))?;
        let outcome = file.read_exact(bytes);
        if file.metadata()?.modified()? != self.modified {
            return Err(io::Error::other("it has changed since it was opened"));
        }
        outcome
    }
}

/// A part of a file, which is known to lie within it.
#[derive(Clone)]
pub struct Slice {
    file: Arc<FileBytes>,
    start: usize,
    length: usize,
    /// What messages call it, such as "the #Blob stream".
    name: &'static str,
}

impl Slice {
    pub fn whole(file: FileBytes) -> Self {
        Self {
            length: file.length(),
            file: Arc::new(file),
            start: 0,
            name: "the file",
        }
    }

    /// The whole file in memory, unless it is there already or is large.
    pub fn copy_of_small_file(&self) -> Reading<Option<Self>> {
        match &self.file.0 {
            Content::OnDemand(file) if file.length <= SMALL_FILE => {
                let bytes = file.load(0, file.length)?;
                Ok(Some(Self::whole(FileBytes::of(bytes))))
            }
            _ => Ok(None),
        }
    }

    /// Where in the file it starts.
    pub fn start(&self) -> usize {
        self.start
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn part(&self, name: &'static str, start: usize, length: usize) -> Reading<Self> {
        if !self.holds(start, length) {
            return Err(self.overrun(name, start, length));
        }
        Ok(Self {
            file: self.file.clone(),
            start: self.start + start,
            length,
            name,
        })
    }

    /// `what` is for the message, should the bytes not be there.
    #[inline(always)]
    pub fn read(&self, what: &str, start: usize, length: usize) -> Reading<Cow<'_, [u8]>> {
        match self.in_memory(start, length) {
            Some(bytes) => Ok(Cow::Borrowed(bytes)),
            None => self.fetch(what, start, length),
        }
    }

    /// Nearly every read ends here, and a search of a table makes little else.
    #[inline(always)]
    fn in_memory(&self, start: usize, length: usize) -> Option<&[u8]> {
        if !self.holds(start, length) {
            return None;
        }
        let start = self.start + start;
        match &self.file.0 {
            Content::Whole(bytes) => bytes.get(start..start + length),
            Content::OnDemand(file) => {
                let chunk = file.chunks.get(start / CHUNK_SIZE)?.get()?;
                let skipped = start % CHUNK_SIZE;
                chunk.get(skipped..skipped + length)
            }
        }
    }

    #[cold]
    fn fetch(&self, what: &str, start: usize, length: usize) -> Reading<Cow<'_, [u8]>> {
        match &self.file.0 {
            Content::OnDemand(file) if self.holds(start, length) => {
                file.read(self.start + start, length)
            }
            _ => Err(self.overrun(what, start, length)),
        }
    }

    /// As many of `length` bytes as there are. There must be one at least.
    #[inline]
    pub fn read_up_to(&self, what: &str, start: usize, length: usize) -> Reading<Cow<'_, [u8]>> {
        let available = self.length.saturating_sub(start);
        self.read(what, start, length.min(available).max(1))
    }

    fn holds(&self, start: usize, length: usize) -> bool {
        start <= self.length && length <= self.length - start
    }

    #[cold]
    fn overrun(&self, what: &str, start: usize, length: usize) -> Damage {
        let end = start.saturating_add(length);
        Damage::new(format!(
            "{what} would end at byte {end} of {}, which has {}",
            self.name, self.length
        ))
    }
}
