//! Numbers, and the program's own names and strings, as a person reads them.

use std::fmt;

use crate::heap::{LENGTH, STRING_CHARS};
use crate::memory::{Address, Memory};
use crate::wording::{counted, escaped};

/// How many characters of a name are shown.
pub const MAX_NAME_LENGTH: usize = 160;
/// How many UTF-16 units of a string are shown.
const MAX_STRING_LENGTH: u32 = 60;

/// At most `limit` characters of the text, on one line and safe to show.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => escaped(&text[..end], &[]) + "…",
        None => escaped(text, &[]),
    }
}

/// As [`shortened`], for a name. That loses its middle, since its end often says most.
pub fn abridged(name: &str, limit: usize) -> String {
    let excess = name.chars().count().saturating_sub(limit);
    if excess == 0 {
        return escaped(name, &[]);
    }
    let mut characters = name.chars();
    let start: String = characters.by_ref().take(limit / 2).collect();
    let end: String = characters.skip(excess + 1).collect();
    escaped(&format!("{start}…{end}"), &[])
}

/// An instruction's text, with one space wherever it has a run of blanks or line ends.
pub fn one_line(instruction: &str) -> String {
    let words: Vec<&str> = instruction.split_ascii_whitespace().collect();
    words.join(" ")
}

/// The start of a string object's text. It prints in quotes, and is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StringStart {
    units: Box<[u16]>,
    is_whole: bool,
}

impl StringStart {
    pub fn of(memory: &Memory, string: Address) -> Option<Self> {
        let length: u32 = memory.read(string + LENGTH).ok()?;
        let size = 2 * u64::from(length.min(MAX_STRING_LENGTH));
        let bytes = memory.bytes(string + STRING_CHARS, size).ok()?;
        Some(Self {
            units: bytemuck::pod_collect_to_vec(bytes).into(),
            is_whole: length <= MAX_STRING_LENGTH,
        })
    }
}

impl fmt::Display for StringStart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = escaped(&String::from_utf16_lossy(&self.units), &[]);
        let ellipsis = if self.is_whole { "" } else { "…" };
        write!(f, "\"{text}{ellipsis}\"")
    }
}

/// A size: exact below 10 KiB, and above that rounded to a tenth of its unit.
pub fn bytes(count: u64) -> String {
    const KIB: u64 = 1 << 10;
    const MIB: u64 = 1 << 20;
    const GIB: u64 = 1 << 30;
    if count < 10 * KIB {
        return counted(count, "byte");
    }
    let (unit, name) = match count {
        ..MIB => (KIB, "KiB"),
        MIB..GIB => (MIB, "MiB"),
        GIB.. => (GIB, "GiB"),
    };
    format!("{:.1} {name}", count as f64 / unit as f64)
}
