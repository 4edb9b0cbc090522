//! Finds the source file that a PDB names, and takes it only if it is the one that was compiled.
//!
//! The PDB's path may be from another machine, or mapped to one that never was. The checksum makes
//! it safe to try other places, and keeps a PDB from showing any file that its writer did not have.

use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use indexmap::IndexSet;
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha384, Sha512};

use crate::assembly::SOURCE_BYTES;
use crate::metadata::{DebugInfo, Document, SourceRange};
use crate::syntax::SourceFile;

/// How many of a path's last parts are tried below each folder.
const MOST_PARTS: usize = 16;
/// How many folders are tried from the assembly's upward. A project's is the fourth or so.
const MOST_FOLDERS: usize = 10;

#[derive(Clone)]
pub struct Source {
    pub file: Arc<SourceFile>,
    /// Why the file has no text, if it has none.
    pub lack: Option<Arc<str>>,
}

impl Source {
    pub fn find(info: &dyn DebugInfo, document: &Document) -> Self {
        let name = shown_name(Path::new(&*document.name));
        if document.checksum.is_empty() {
            let lack = format!("the PDB has no checksum for {name}, so its lines are not shown");
            return Self::lacking(&name, lack);
        }
        let mut changed = None;
        for path in candidates(&document.name, info.assembly_path()) {
            match read_regular_file(&path) {
                Some(bytes) if is_as_compiled(&bytes, &document.checksum) => {
                    return Self::of_bytes(&shown_name(&path), &bytes, document);
                }
                Some(_) => changed = changed.or(Some(path)),
                None => {}
            }
        }
        let assembly = info.assembly_name();
        let lack = match (info.embedded_source(document), changed) {
            (Ok(Some(bytes)), _) if is_as_compiled(&bytes, &document.checksum) => {
                return Self::of_bytes(&name, &bytes, document);
            }
            (Err(reason), _) => reason.0.to_string(),
            (_, Some(path)) => {
                let path = shown_name(&path);
                format!("{path} has changed since {assembly} was built, so its lines are not shown")
            }
            (_, None) => format!("{name} is not shown, since it was not found"),
        };
        Self::lacking(&name, lack)
    }

    pub fn lacking(name: &str, lack: String) -> Self {
        Self {
            file: Arc::new(SourceFile::of_text(name, String::new())),
            lack: Some(lack.into()),
        }
    }

    fn of_bytes(name: &str, bytes: &[u8], document: &Document) -> Self {
        let mut text = decoded(bytes).replace("\r\n", "\n").replace('\r', "\n");
        if document.has_unicode_line_ends {
            text = text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n");
        }
        Self {
            file: Arc::new(SourceFile::of_text(name, text)),
            lack: None,
        }
    }

    /// `None` if the text has no such place, as when `#line` has numbered its lines anew.
    pub fn bytes_of(&self, range: &SourceRange) -> Option<Range<usize>> {
        let start = self.byte_at(range.line, range.column);
        let end = self.byte_at(range.end_line, range.end_column);
        (start < end).then_some(start..end)
    }

    /// A column past the line's end stands for that end.
    fn byte_at(&self, line: u32, column: u32) -> usize {
        let line = self.file.line_range(line);
        let mut next_column = 1;
        for (index, character) in self.file.text()[line.clone()].char_indices() {
            if next_column >= column {
                return line.start + index;
            }
            next_column += character.len_utf16() as u32;
        }
        line.end
    }
}

/// The path itself, and then ever fewer of its last parts below the working directory, the
/// assembly's folder and the folders above that.
fn candidates(name: &str, assembly: Option<&Path>) -> IndexSet<PathBuf> {
    let mut paths = IndexSet::new();
    // On Windows, a path that starts so would be asked of another machine.
    let is_remote = matches!(name.as_bytes(), [b'/' | b'\\', b'/' | b'\\', ..]);
    if !is_remote {
        paths.insert(PathBuf::from(name));
    }
    let assembly = assembly.and_then(|path| fs::canonicalize(path).ok());
    let above_assembly = assembly.iter().flat_map(|path| path.ancestors().skip(1));
    let mut folders = vec![Path::new("")];
    folders.extend(above_assembly.take(MOST_FOLDERS));

    let parts = name.split(['/', '\\', ':']);
    let parts: Vec<&str> = parts
        .filter(|&part| !matches!(part, "" | "." | ".."))
        .collect();
    for start in parts.len().saturating_sub(MOST_PARTS)..parts.len() {
        let tail: PathBuf = parts[start..].iter().collect();
        paths.extend(folders.iter().map(|folder| folder.join(&tail)));
    }
    paths
}

/// No more is read than the file claims to have, since some of the system's never end.
fn read_regular_file(path: &Path) -> Option<Vec<u8>> {
    let facts = fs::metadata(path).ok()?;
    if !facts.is_file() || facts.len() > SOURCE_BYTES as u64 {
        return None;
    }
    let mut bytes = Vec::new();
    let mut file = File::open(path).ok()?.take(facts.len());
    file.read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// Version control may have changed the line ends, which moves no line or column.
fn is_as_compiled(bytes: &[u8], checksum: &[u8]) -> bool {
    has_checksum(bytes, checksum)
        || has_checksum(&with_line_ends(bytes, b"\n"), checksum)
        || has_checksum(&with_line_ends(bytes, b"\r\n"), checksum)
}

/// Each algorithm that compilers use gives a checksum of its own length.
fn has_checksum(bytes: &[u8], checksum: &[u8]) -> bool {
    match checksum.len() {
        20 => Sha1::digest(bytes)[..] == *checksum,
        32 => Sha256::digest(bytes)[..] == *checksum,
        48 => Sha384::digest(bytes)[..] == *checksum,
        64 => Sha512::digest(bytes)[..] == *checksum,
        _ => false,
    }
}

fn with_line_ends(bytes: &[u8], line_end: &[u8]) -> Vec<u8> {
    let mut changed = Vec::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\n") {
            Some(line) => {
                changed.extend_from_slice(line.strip_suffix(b"\r").unwrap_or(line));
                changed.extend_from_slice(line_end);
            }
            None => changed.extend_from_slice(line),
        }
    }
    changed
}

/// As the compilers do: by the byte-order mark, else as UTF-8 if it is that, else a byte at a time.
fn decoded(bytes: &[u8]) -> String {
    let encoding: &Encoding = match str::from_utf8(bytes) {
        Ok(_) => UTF_8,
        Err(_) => WINDOWS_1252,
    };
    let (text, _, _) = encoding.decode(bytes);
    text.into_owned()
}

/// A path below the working directory is given from there.
fn shown_name(path: &Path) -> String {
    let here = path::absolute(".").unwrap_or_default();
    let relative = path.strip_prefix(here).or(path.strip_prefix("."));
    relative.unwrap_or(path).display().to_string()
}
