//! Turns a file's bytes into UTF-8 text with `\n` line ends, or says what the file is instead.
//!
//! The encoding is that of the byte-order mark, or else the one that was asked for. It is never
//! guessed.

use std::char::REPLACEMENT_CHARACTER;
use std::ops::Range;

use encoding_rs::{Decoder, DecoderResult, Encoding};

use super::lexer::{Kind, Lexer};
use super::{FileId, InputError, Span, SyntaxError, limits};

/// How much of a file is looked at to guess what it is.
const SAMPLE_SIZE: usize = 4096;

const BUFFER_SIZE: usize = 16 << 10;

const DISASSEMBLE: &str =
    "cilvm reads IL as text: disassemble it first, with `ilspycmd -il`, `ildasm` or `ikdasm`";
const UNPACK: &str = "unpack it, and give the .il file inside";
const SAVE_AS_TEXT: &str = "save the IL as plain text";
const GIVE_TEXT: &str =
    "if it is UTF-16 text with no byte-order mark, give `--encoding utf-16le` or `utf-16be`";

/// The first bytes of a format, what it is, and what to do about it.
const OTHER_FORMATS: &[(&[u8], &str, &str)] = &[
    (
        b"MZ",
        "is a compiled .dll or .exe, not IL text",
        DISASSEMBLE,
    ),
    (
        b"\x7fELF",
        "is a native executable, not IL text",
        "disassemble the program's .dll, with `ilspycmd -il`",
    ),
    (
        b"BSJB",
        "is a .pdb file of debugging symbols, not IL text",
        "disassemble the .dll beside it, with `ilspycmd -il`",
    ),
    (
        b"PK\x03\x04",
        "is a zip archive (or a .nupkg or .docx), not IL text",
        UNPACK,
    ),
    (b"\x1f\x8b", "is compressed with gzip", UNPACK),
    (b"%PDF-", "is a PDF document, not IL text", SAVE_AS_TEXT),
    (
        b"{\\rtf",
        "is a rich-text document, not IL text",
        SAVE_AS_TEXT,
    ),
    (b"\xff\xfe\0\0", "is encoded as UTF-32", "save it as UTF-8"),
    (b"\0\0\xfe\xff", "is encoded as UTF-32", "save it as UTF-8"),
];

#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// In order, the offsets of the replacement characters that stand for undecodable bytes. A file
    /// may have its own.
    undecodable: Vec<u32>,
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
}

impl Decoded {
    /// The first replacement character in `range` that stands for undecodable bytes.
    pub fn first_undecodable(&self, range: Range<u32>) -> Option<u32> {
        let index = self
            .undecodable
            .partition_point(|&offset| offset < range.start);
        self.undecodable
            .get(index)
            .copied()
            .filter(|&offset| offset < range.end)
    }

    /// An error for each line that has undecodable bytes outside its comments.
    pub fn errors(&self, file: FileId) -> Vec<SyntaxError> {
        let mut errors = Vec::new();
        if self.undecodable.is_empty() {
            return errors;
        }
        let mut is_line_reported = false;
        for token in Lexer::new(&self.text, file) {
            is_line_reported &= !token.starts_line;
            // In these tokens, only a comment can have such bytes.
            if is_line_reported || matches!(token.kind, Kind::Bytes | Kind::UnclosedComment) {
                continue;
            }
            if let Some(start) = self.first_undecodable(token.span.start..token.span.end) {
                let end = start + REPLACEMENT_CHARACTER.len_utf8() as u32;
                errors.push(self.error_at(Span { file, start, end }));
                is_line_reported = true;
            }
            if errors.len() == limits::ERROR_COUNT {
                break;
            }
        }
        errors
    }

    fn error_at(&self, span: Span) -> SyntaxError {
        let help = if self.has_byte_order_mark {
            "the file's byte-order mark names that encoding, and `--encoding` does not override it: mend these bytes"
        } else {
            "name the file's encoding with `--encoding`, such as `windows-1252` or `euc-kr`, or save it as UTF-8"
        };
        SyntaxError::new(
            span,
            format!("the bytes here are not valid {}", self.encoding.name()),
        )
        .with_help(help)
    }
}

/// `encoding` is for a file with no byte-order mark.
pub fn decode(
    name: &str,
    bytes: &[u8],
    encoding: &'static Encoding,
) -> Result<Decoded, InputError> {
    if let Some((_, problem, help)) = OTHER_FORMATS
        .iter()
        .find(|(magic, ..)| bytes.starts_with(magic))
    {
        return Err(not_il(name, problem, help));
    }
    let mut decoder = encoding.new_decoder();
    let (text, were_made_up) = decode_all(&mut decoder, bytes);
    if looks_binary(&text) {
        return Err(not_il(name, "is a binary file, not IL text", GIVE_TEXT));
    }
    let text = without_invisibles(with_unix_line_ends(text));
    let mut undecodable = Vec::new();
    for (was_made_up, (offset, _)) in were_made_up
        .into_iter()
        .zip(text.match_indices(REPLACEMENT_CHARACTER))
    {
        if was_made_up {
            undecodable.push(offset as u32);
        }
    }
    let has_byte_order_mark = Encoding::for_bom(bytes).is_some();
    Ok(Decoded {
        text,
        undecodable,
        encoding: decoder.encoding(),
        has_byte_order_mark,
    })
}

pub fn too_large(name: &str) -> InputError {
    let problem = format!(
        "is larger than {} MiB, the most that cilvm reads",
        limits::FILE_SIZE >> 20
    );
    not_il(
        name,
        &problem,
        "check that it is the file you meant, or split it into several assemblies",
    )
}

pub fn not_il(name: &str, problem: &str, help: &str) -> InputError {
    InputError::NotIl {
        name: name.to_owned(),
        problem: problem.to_owned(),
        help: help.to_owned(),
    }
}

/// The text, and for each replacement character in it whether it stands for undecodable bytes.
fn decode_all(decoder: &mut Decoder, mut bytes: &[u8]) -> (String, Vec<bool>) {
    let mut text = String::with_capacity(bytes.len());
    let mut were_made_up = Vec::new();
    let mut buffer = "\0".repeat(BUFFER_SIZE);
    loop {
        let (result, read, written) =
            decoder.decode_to_str_without_replacement(bytes, &mut buffer, true);
        let piece = &buffer[..written];
        text.push_str(piece);
        were_made_up.extend(piece.matches(REPLACEMENT_CHARACTER).map(|_| false));
        bytes = &bytes[read..];
        match result {
            DecoderResult::InputEmpty => return (text, were_made_up),
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => {
                text.push(REPLACEMENT_CHARACTER);
                were_made_up.push(true);
            }
        }
    }
}

/// A few control characters are allowed: old editors end a file with Ctrl-Z, and some tools with a
/// zero.
fn looks_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE_SIZE)];
    let controls = sample
        .iter()
        .filter(|&&byte| byte < b' ' && !byte.is_ascii_whitespace())
        .count();
    controls > 2 + sample.len() / 32
}

fn with_unix_line_ends(text: String) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

/// Web pages put these anywhere, inside words too. Between quotes they may be meant, and stay.
fn without_invisibles(text: String) -> String {
    let is_invisible = |char| {
        matches!(char, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
            || matches!(char, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
    };
    if text.is_ascii() || !text.contains(is_invisible) {
        return text;
    }
    let mut visible = String::with_capacity(text.len());
    let mut copied = 0;
    for token in Lexer::new(&text, FileId::default()) {
        if matches!(token.kind, Kind::String | Kind::QuotedName) {
            visible.extend(text[copied..token.span.start as usize].split(is_invisible));
            visible.push_str(token.text);
            copied = token.span.end as usize;
        }
    }
    visible.extend(text[copied..].split(is_invisible));
    visible
}
