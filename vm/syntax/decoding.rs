//! Turns a file's bytes into UTF-8 text with `\n` line ends, or says what the file is instead.
//!
//! The encoding is that of the byte-order mark, or else the one that was asked for. It is never
//! guessed.

use std::char::REPLACEMENT_CHARACTER;
use std::ops::Range;

use encoding_rs::{Decoder, DecoderResult, Encoding};

use super::errors::SyntaxError;
use super::input_error::InputError;
use super::lexer::{Kind, Lexer};
use super::limits;
use super::span::{FileId, Span};

/// How much of a file is looked at to tell whether it is text.
const SAMPLE_SIZE: usize = 4096;

const BUFFER_SIZE: usize = 16 << 10;

/// A kind of file that is not IL text.
struct OtherFormat {
    first_bytes: &'static [u8],
    problem: &'static str,
    help: &'static str,
}

const OTHER_FORMATS: &[OtherFormat] = &[
    OtherFormat {
        first_bytes: b"MZ",
        problem: "is a compiled .dll or .exe, not IL text",
        help: "name it on the command line, beside the file that needs it",
    },
    OtherFormat {
        first_bytes: b"\x7fELF",
        problem: "is a native executable, not IL text",
        help: "pass the program's .dll",
    },
    OtherFormat {
        first_bytes: b"BSJB",
        problem: "is a .pdb file of debugging symbols, not a program",
        help: "pass the .dll beside it, which is read with its .pdb",
    },
    OtherFormat {
        first_bytes: b"Microsoft C/C++ MSF",
        problem: "is a Windows .pdb file of debugging symbols, not a program",
        help: "pass the .dll or .exe beside it",
    },
    OtherFormat {
        first_bytes: b"PK\x03\x04",
        problem: "is a zip archive, such as a NuGet package (.nupkg), not a program",
        help: "unpack it, and pass a file from inside; a package has its .dll under `lib`",
    },
    OtherFormat {
        first_bytes: b"\x1f\x8b",
        problem: "is compressed with gzip",
        help: "unpack it, and give the .il file inside",
    },
    OtherFormat {
        first_bytes: b"%PDF-",
        problem: "is a PDF document, not IL text",
        help: "save the IL as plain text",
    },
    OtherFormat {
        first_bytes: b"{\\rtf",
        problem: "is a rich-text document, not IL text",
        help: "save the IL as plain text",
    },
    OtherFormat {
        first_bytes: b"\xff\xfe\0\0",
        problem: "is encoded as UTF-32",
        help: "save it as UTF-8",
    },
    OtherFormat {
        first_bytes: b"\0\0\xfe\xff",
        problem: "is encoded as UTF-32",
        help: "save it as UTF-8",
    },
];

#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// In order, the offsets of the replacement characters that stand for undecodable bytes. Any
    /// other replacement character was in the file.
    undecodable: Vec<u32>,
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
}

impl Decoded {
    pub fn of_text(text: String) -> Self {
        Self {
            text,
            undecodable: Vec::new(),
            encoding: encoding_rs::UTF_8,
            has_byte_order_mark: false,
        }
    }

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
            // In a list of bytes, as in an unclosed comment, such bytes can only be in a comment.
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
            "the file's byte-order mark names that encoding, and `--encoding` does not override \
             it: mend these bytes"
        } else {
            "name the file's encoding with `--encoding`, such as `windows-1252` or `euc-kr`, or \
             save it as UTF-8"
        };
        let message = format!("the bytes here are not valid {}", self.encoding.name());
        SyntaxError::new(span, message).with_help(help)
    }
}

/// `encoding` is for a file with no byte-order mark.
pub fn decode(
    name: &str,
    bytes: &[u8],
    encoding: &'static Encoding,
) -> Result<Decoded, InputError> {
    if let Some(format) = OTHER_FORMATS
        .iter()
        .find(|format| bytes.starts_with(format.first_bytes))
    {
        return Err(InputError::not_il(name, format.problem, format.help));
    }
    let mut decoder = encoding.new_decoder();
    let (text, replacements) = decode_all(&mut decoder, bytes);
    if looks_binary(&text) {
        let help = "if it is UTF-16 text with no byte-order mark, give `--encoding utf-16le` or \
                    `utf-16be`";
        return Err(InputError::not_il(
            name,
            "is a binary file, not IL text",
            help,
        ));
    }
    let text = without_invisibles(with_unix_line_ends(text));
    let undecodable = replacements
        .into_iter()
        .zip(text.match_indices(REPLACEMENT_CHARACTER))
        .filter(|(replacement, _)| *replacement == Replacement::Undecodable)
        .map(|(_, (offset, _))| offset as u32)
        .collect();
    Ok(Decoded {
        text,
        undecodable,
        encoding: decoder.encoding(),
        has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
    })
}

/// Why a text has U+FFFD.
#[derive(PartialEq, Eq)]
enum Replacement {
    InTheFile,
    Undecodable,
}

/// The text, and why it has each of its replacement characters. `Encoding::decode` would not tell
/// the two kinds apart.
fn decode_all(decoder: &mut Decoder, mut bytes: &[u8]) -> (String, Vec<Replacement>) {
    let mut text = String::with_capacity(bytes.len());
    let mut replacements = Vec::new();
    let mut buffer = "\0".repeat(BUFFER_SIZE);
    loop {
        let (result, read, written) =
            decoder.decode_to_str_without_replacement(bytes, &mut buffer, true);
        let piece = &buffer[..written];
        text.push_str(piece);
        replacements.extend(
            piece
                .matches(REPLACEMENT_CHARACTER)
                .map(|_| Replacement::InTheFile),
        );
        bytes = &bytes[read..];
        match result {
            DecoderResult::InputEmpty => return (text, replacements),
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => {
                text.push(REPLACEMENT_CHARACTER);
                replacements.push(Replacement::Undecodable);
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

/// Soft hyphens, zero-width characters and marks of direction.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(character, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Web pages put invisible characters anywhere, inside words too. Between quotes they may be meant,
/// and stay.
fn without_invisibles(text: String) -> String {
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
