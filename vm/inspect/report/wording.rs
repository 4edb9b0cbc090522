//! Numbers, and the program's own names and strings, as a person reads them.

use crate::heap::{LENGTH, STRING_CHARS};
use crate::memory::{Address, Memory};
use crate::wording::{counted, escaped};

/// How much of a name, and of a string, is shown.
pub const NAME_LENGTH: usize = 160;
const STRING_LENGTH: u32 = 60;

/// At most `limit` characters on one line, with each that is invisible or could steer a display as
/// an escape.
pub fn plain(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => escaped(&text[..end], &[]) + "…",
        None => escaped(text, &[]),
    }
}

/// The start of a string object's text, in quotes.
pub fn quoted(memory: &Memory, string: Address) -> Option<String> {
    let length: u32 = memory.read(string + LENGTH).ok()?;
    let bytes = memory
        .bytes(
            string + STRING_CHARS,
            2 * u64::from(length.min(STRING_LENGTH)),
        )
        .ok()?;
    let text = String::from_utf16_lossy(&bytemuck::pod_collect_to_vec(bytes));
    Some(format!(
        "\"{}{}\"",
        plain(&text, usize::MAX),
        if length > STRING_LENGTH { "…" } else { "" }
    ))
}

pub fn bytes(count: u64) -> String {
    match count {
        ..10_240 => counted(count, "byte"),
        _ => {
            let power = (count.ilog2() / 10).min(3);
            format!(
                "{:.1} {}",
                count as f64 / 1024f64.powi(power as i32),
                ["KiB", "MiB", "GiB"][power as usize - 1]
            )
        }
    }
}
