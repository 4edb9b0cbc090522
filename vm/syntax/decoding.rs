//! Turns a file's bytes into UTF-8 text with `\n` line ends, or says what the file is instead.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{InputError, limits};

/// How much of a file is looked at to guess what it is.
const SAMPLE_SIZE: usize = 4096;

const DISASSEMBLE: &str = "cilvm reads IL as text: disassemble it first, with `ilspycmd -il`, `ildasm` or `ikdasm`";
const UNPACK: &str = "unpack it, and give the .il file inside";
const SAVE_AS_TEXT: &str = "save the IL as plain text";
const GIVE_TEXT: &str = "cilvm reads IL as text, in UTF-8, UTF-16 or Windows-1252";

/// The first bytes of a format, what it is, and what to do about it.
const OTHER_FORMATS: &[(&[u8], &str, &str)] = &[
    (b"MZ", "is a compiled .dll or .exe, not IL text", DISASSEMBLE),
    (b"\x7fELF", "is a native executable, not IL text", "disassemble the program's .dll, with `ilspycmd -il`"),
    (
        b"BSJB",
        "is a .pdb file of debugging symbols, not IL text",
        "disassemble the .dll beside it, with `ilspycmd -il`",
    ),
    (b"PK\x03\x04", "is a zip archive (or a .nupkg or .docx), not IL text", UNPACK),
    (b"\x1f\x8b", "is compressed with gzip", UNPACK),
    (b"%PDF-", "is a PDF document, not IL text", SAVE_AS_TEXT),
    (b"{\\rtf", "is a rich-text document, not IL text", SAVE_AS_TEXT),
    (b"\xff\xfe\0\0", "is encoded as UTF-32", "save it as UTF-8"),
    (b"\0\0\xfe\xff", "is encoded as UTF-32", "save it as UTF-8"),
];

pub fn decode(name: &str, bytes: Vec<u8>) -> Result<String, InputError> {
    if bytes.len() > limits::FILE_SIZE {
        return Err(too_large(name));
    }
    if let Some((_, problem, help)) = OTHER_FORMATS.iter().find(|(magic, ..)| bytes.starts_with(magic)) {
        return Err(not_il(name, problem, help));
    }
    let text = to_utf8(bytes);
    if looks_binary(&text) {
        return Err(not_il(name, "is a binary file, not IL text", GIVE_TEXT));
    }
    Ok(without_invisibles(with_unix_line_ends(text)))
}

pub fn too_large(name: &str) -> InputError {
    let problem = format!("is larger than {} MiB, the most that cilvm reads", limits::FILE_SIZE >> 20);
    not_il(name, &problem, "check that it is the file you meant, or split it into several assemblies")
}

pub fn not_il(name: &str, problem: &str, help: &str) -> InputError {
    InputError::NotIl { name: name.to_owned(), problem: problem.to_owned(), help: help.to_owned() }
}

fn to_utf8(mut bytes: Vec<u8>) -> String {
    let (encoding, mark_length) = Encoding::for_bom(&bytes).unwrap_or_else(|| (guess_encoding(&bytes), 0));
    bytes.drain(..mark_length);
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(&bytes).0.into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let fallback = if mark_length == 0 { WINDOWS_1252 } else { UTF_8 };
        fallback.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

/// IL is mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE_SIZE)];
    let zeros_from = |first| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    if even.max(odd) * 16 <= sample.len() {
        UTF_8
    } else if odd > even {
        UTF_16LE
    } else {
        UTF_16BE
    }
}

/// A few control characters are allowed: old editors end a file with Ctrl-Z, and some tools with a zero.
fn looks_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_SIZE)];
    let controls = sample.iter().filter(|&&byte| byte < b' ' && !byte.is_ascii_whitespace()).count();
    let undecodable = text.chars().take(SAMPLE_SIZE).filter(|&char| char == char::REPLACEMENT_CHARACTER).count();
    controls > 2 + sample.len() / 32 || undecodable > 2 + sample.len() / 4
}

fn with_unix_line_ends(text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_none() {
        return text;
    }
    let mut lines = text.split('\r');
    let mut result = String::with_capacity(text.len());
    result.extend(lines.next());
    for line in lines {
        if !line.starts_with('\n') {
            result.push('\n');
        }
        result.push_str(line);
    }
    result
}

/// Web pages put these anywhere, inside words too. Between quotes they may be meant, and stay.
fn without_invisibles(mut text: String) -> String {
    let is_invisible = |char| {
        matches!(char, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
            || matches!(char, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
    };
    if text.is_ascii() || !text.contains(is_invisible) {
        return text;
    }
    let (mut quote, mut is_escaped) = (None, false);
    text.retain(|char| {
        match (quote, char) {
            _ if is_escaped => is_escaped = false,
            (None, '"' | '\'') => quote = Some(char),
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) if char == open || char == '\n' => quote = None,
            _ => {}
        }
        quote.is_some() || !is_invisible(char)
    });
    text
}
