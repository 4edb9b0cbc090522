//! Works out the values of number, string and byte-list tokens.

use std::borrow::Cow;

/// As in ilasm, a leading zero means octal, and a value above `i64::MAX` keeps its bits. A
/// hexadecimal number keeps its low 64 bits, and any other that has more is `None`.
pub fn integer(text: &str) -> Option<i64> {
    const HEXADECIMAL_DIGITS: usize = 16;
    let digits = text.strip_prefix('-').unwrap_or(text);
    let magnitude = match digits.as_bytes() {
        [b'0', b'x' | b'X', after_prefix @ ..] => {
            let kept = after_prefix.len().min(HEXADECIMAL_DIGITS);
            u64::from_str_radix(digits.get(digits.len() - kept..)?, 16)
        }
        [b'0', ..] if !digits.contains(['8', '9']) => u64::from_str_radix(digits, 8),
        _ => digits.parse(),
    };
    let value = magnitude.ok()?.cast_signed();
    if text.starts_with('-') {
        Some(value.wrapping_neg())
    } else {
        Some(value)
    }
}

/// Reads a byte list from after its `(`, and gives its length with the `)`. `None` if it holds
/// anything but bytes, spaces and comments.
pub fn scan_bytes(text: &str, mut emit: impl FnMut(u8)) -> Option<usize> {
    let digit = |byte: u8| char::from(byte).to_digit(16).map(|digit| digit as u8);
    let mut offset = 0;
    loop {
        let rest = &text.as_bytes()[offset..];
        offset += match *rest {
            [b' ' | b'\n' | b'\t', ..] => 1,
            [b')', ..] => return Some(offset + 1),
            [b'/', b'/', ..] => memchr::memchr(b'\n', rest)?,
            [b'/', b'*', ..] => text[offset + 2..].find("*/")? + "/**/".len(),
            [first, second, ..] if let Some(high) = digit(first) => match digit(second) {
                Some(low) => {
                    emit((high << 4) | low);
                    2
                }
                None => {
                    emit(high);
                    1
                }
            },
            _ => match text[offset..].chars().next()? {
                space if space.is_whitespace() => space.len_utf8(),
                _ => return None,
            },
        };
    }
}

/// The contents of a `Bytes` token.
pub fn bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len() / 4);
    let scanned = scan_bytes(&text[1..], |byte| bytes.push(byte));
    debug_assert!(scanned.is_some(), "the lexer has scanned it once");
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
        // A backslash at the end of a line carries the string on.
        '\n' => return after.as_str().trim_start(),
        'u' if let Some(unit) = text
            .get(2..6)
            .and_then(|digits| number_in_radix(digits, 16)) =>
        {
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

/// The byte that `text` starts with, if it starts with one as in `\303`.
fn octal_escape(text: &str) -> Option<u8> {
    let digits = text.strip_prefix('\\')?.get(..3)?;
    let value = number_in_radix(digits, 8)?;
    u8::try_from(value).ok()
}

/// `None` unless `digits` are digits and nothing else.
fn number_in_radix(digits: &str, radix: u32) -> Option<u16> {
    if digits.starts_with('+') {
        return None;
    }
    u16::from_str_radix(digits, radix).ok()
}
