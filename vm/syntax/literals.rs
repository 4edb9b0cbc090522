//! Works out the values of number, string and byte-list tokens.

use std::borrow::Cow;

/// As in ilasm, a leading zero means octal, and a value above `i64::MAX` keeps its bits. A
/// hexadecimal number keeps its low 64, and any other is `None` past those.
pub fn integer(text: &str) -> Option<i64> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let magnitude = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => {
            u64::from_str_radix(digits.get(digits.len().saturating_sub(16).max(2)..)?, 16)
        }
        [b'0', ..] if !digits.contains(['8', '9']) => u64::from_str_radix(digits, 8),
        _ => digits.parse(),
    };
    let value = magnitude.ok()?.cast_signed();
    Some(if text.starts_with('-') {
        value.wrapping_neg()
    } else {
        value
    })
}

/// Reads a byte list from after its `(`. Gives its length with the `)`, or the offset of what is
/// not a byte.
pub fn scan_bytes(text: &str, mut emit: impl FnMut(u8)) -> Result<usize, usize> {
    let digit = |byte: u8| (byte as char).to_digit(16).map(|digit| digit as u8);
    let mut offset = 0;
    loop {
        let rest = &text.as_bytes()[offset..];
        offset += match *rest {
            [b' ' | b'\n' | b'\t', ..] => 1,
            [b')', ..] => return Ok(offset + 1),
            [b'/', b'/', ..] => memchr::memchr(b'\n', rest).ok_or(offset)?,
            [b'/', b'*', ..] => text[offset + 2..].find("*/").ok_or(offset)? + 4,
            [first, second, ..] if let Some(high) = digit(first) => {
                let low = digit(second);
                emit(low.map_or(high, |low| (high << 4) | low));
                1 + usize::from(low.is_some())
            }
            _ => text[offset..]
                .chars()
                .next()
                .filter(|char| char.is_whitespace())
                .ok_or(offset)?
                .len_utf8(),
        };
    }
}

/// The contents of a `Bytes` token.
pub fn bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len() / 4);
    let scanned = scan_bytes(&text[1..], |byte| bytes.push(byte));
    debug_assert!(scanned.is_ok(), "the lexer has scanned it once");
    bytes
}

/// The contents of a string or quoted name, as a name.
pub fn unquote(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return Cow::Borrowed(&text[1..text.len() - 1]);
    }
    let mut units = Vec::new();
    append_utf16(text, &mut units);
    Cow::Owned(String::from_utf16_lossy(&units))
}

/// Appends the contents of a string or quoted name. Beyond ilasm's escapes there is `\uXXXX`, which
/// ILSpy writes.
pub fn append_utf16(text: &str, units: &mut Vec<u16>) {
    let mut rest = &text[1..text.len() - 1];
    while let Some(backslash) = rest.find('\\') {
        units.extend(rest[..backslash].encode_utf16());
        rest = append_escape(&rest[backslash..], units);
    }
    units.extend(rest.encode_utf16());
}

/// Appends the escape that `text` starts with, and returns what follows it.
fn append_escape<'a>(text: &'a str, units: &mut Vec<u16>) -> &'a str {
    if octal_escape(text).is_some() {
        return append_octal_run(text, units);
    }
    let mut after = text[1..].chars();
    let escaped = match after.next().unwrap_or('\\') {
        '\n' => return after.as_str().trim_start(),
        'u' if let Some(unit) = text.get(2..6).and_then(hex_unit) => {
            units.push(unit);
            return &text[6..];
        }
        '0' => '\0',
        'a' => '\x07',
        'b' => '\x08',
        'f' => '\x0C',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        'v' => '\x0B',
        other => other,
    };
    units.extend_from_slice(escaped.encode_utf16(&mut [0; 2]));
    after.as_str()
}

/// Octal escapes are bytes of UTF-8 to ilasm. Those that make no UTF-8 are taken as Latin-1.
fn append_octal_run<'a>(mut text: &'a str, units: &mut Vec<u16>) -> &'a str {
    let mut bytes = Vec::new();
    while let Some(byte) = octal_escape(text) {
        bytes.push(byte);
        text = &text[4..];
    }
    for chunk in bytes.utf8_chunks() {
        units.extend(chunk.valid().encode_utf16());
        units.extend(chunk.invalid().iter().map(|&byte| u16::from(byte)));
    }
    text
}

fn octal_escape(text: &str) -> Option<u8> {
    match *text.as_bytes() {
        [
            b'\\',
            high @ b'0'..=b'3',
            middle @ b'0'..=b'7',
            low @ b'0'..=b'7',
            ..,
        ] => Some((high - b'0') * 64 + (middle - b'0') * 8 + (low - b'0')),
        _ => None,
    }
}

fn hex_unit(digits: &str) -> Option<u16> {
    u16::from_str_radix(digits, 16)
        .ok()
        .filter(|_| !digits.starts_with('+'))
}
