//! The bytes of a file, of which a large one is read only where it is looked at.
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

/// A file up to this size is read at once, so that building it again does not disturb a run.
const SMALL_FILE: u64 = 4 << 20;
const CHUNK_SIZE: usize = 16 << 10;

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
    pub fn open(file: File) -> io::Result<Self> {
        Self::open_reading_up_to(file, SMALL_FILE)
    }

    /// For a file that nobody is going to build again, of which little need be read at once.
    pub fn open_unchanging(file: File) -> io::Result<Self> {
        Self::open_reading_up_to(file, 4 * CHUNK_SIZE as u64)
    }

    fn open_reading_up_to(mut file: File, most_at_once: u64) -> io::Result<Self> {
        let facts = file.metadata()?;
        if facts.len() > limits::FILE_BYTES {
            let gibibytes = limits::FILE_BYTES >> 30;
            return Err(io::Error::other(format!("it has over {gibibytes} GiB")));
        }
        let length = facts.len() as usize;
        if facts.len() <= most_at_once {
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
        let chunk = self.load_chunk(number);
        let chunk = chunk.map_err(|error| Damage::new(format!("it cannot be read: {error}")))?;
        Ok(self.chunks[number].get_or_init(|| chunk))
    }

    fn load_chunk(&self, number: usize) -> io::Result<Box<[u8]>> {
        let start = number * CHUNK_SIZE;
        let mut chunk = vec![0; CHUNK_SIZE.min(self.length - start)];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(start as u64))?;
        let outcome = file.read_exact(&mut chunk);
        if file.metadata()?.modified()? != self.modified {
            return Err(io::Error::other("it has changed since it was opened"));
        }
        outcome.map(|()| chunk.into())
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
    pub fn read(&self, what: &str, start: usize, length: usize) -> Reading<Cow<'_, [u8]>> {
        if !self.holds(start, length) {
            return Err(self.overrun(what, start, length));
        }
        let start = self.start + start;
        match &self.file.0 {
            Content::Whole(bytes) => Ok(Cow::Borrowed(&bytes[start..start + length])),
            Content::OnDemand(file) => file.read(start, length),
        }
    }

    /// As many of `length` bytes as there are. There must be one at least.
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
