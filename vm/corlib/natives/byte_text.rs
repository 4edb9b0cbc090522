//! Bytes written as Base64 or as hexadecimal digits.

use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, ReadOnlySpan, Span, natives, shared_enum};

pub const NATIVES: &[Native] = natives! {
    "System.ByteText" {
        Write => write,
        ReadBase64 => read_base64,
        ReadHex => read_hex,
    }
};

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const UPPER_HEX: &[u8; 16] = b"0123456789ABCDEF";
const LOWER_HEX: &[u8; 16] = b"0123456789abcdef";

/// A line of Base64 has 76 characters.
const BYTES_PER_LINE: usize = 57;
const LINE_END: &str = "\r\n";

/// Gives the text's length, whether or not it fitted.
fn write(
    call: &mut NativeCall,
    bytes: ReadOnlySpan<u8>,
    notation: Notation,
    destination: Span<u16>,
) -> Result<i64, Trap> {
    let bytes = bytes.bytes(call)?;
    let length = notation.length(bytes.len());
    if length <= destination.checked_length(call)? {
        let text = notation.encode(bytes);
        destination.write_if_fits(call, &text)?;
    }
    Ok(length as i64)
}

/// Gives the number of bytes, whether or not they fitted.
fn read_base64(
    call: &mut NativeCall,
    text: ReadOnlySpan<u16>,
    destination: Span<u8>,
) -> Result<i32, Trap> {
    const MALFORMED: i32 = -1;
    let Some(bytes) = decode_base64(&text.to_vec(call)?) else {
        return Ok(MALFORMED);
    };
    destination.write_if_fits(call, &bytes)?;
    Ok(bytes.len() as i32)
}

/// Decodes whole pairs while they are valid and fit. Gives the number of digits seen.
fn read_hex(
    call: &mut NativeCall,
    text: ReadOnlySpan<u16>,
    destination: Span<u8>,
) -> Result<i32, Trap> {
    let digits = hex_digits(&text.to_vec(call)?, destination.checked_length(call)?);
    let (pairs, _) = digits.as_chunks();
    let bytes: Vec<u8> = pairs.iter().map(|[high, low]| high << 4 | low).collect();
    destination.write_if_fits(call, &bytes)?;
    Ok(digits.len() as i32)
}

shared_enum! {
    enum Notation as "System.ByteNotation" {
        Base64,
        Base64Lines,
        UpperHex,
        LowerHex,
        DashedHex,
    }
}

impl Notation {
    /// The length of the text for `count` bytes.
    fn length(self, count: usize) -> usize {
        match self {
            Self::Base64 => count.div_ceil(3) * 4,
            Self::Base64Lines => {
                let line_ends = count.saturating_sub(1) / BYTES_PER_LINE;
                Self::Base64.length(count) + line_ends * LINE_END.len()
            }
            Self::UpperHex | Self::LowerHex => count * 2,
            Self::DashedHex => (count * 3).saturating_sub(1),
        }
    }

    fn encode(self, bytes: &[u8]) -> Vec<u16> {
        let (piece_length, separator) = match self {
            Self::Base64Lines => (BYTES_PER_LINE, LINE_END),
            Self::DashedHex => (1, "-"),
            Self::Base64 | Self::UpperHex | Self::LowerHex => (bytes.len().max(1), ""),
        };
        let mut text = Vec::with_capacity(self.length(bytes.len()));
        for piece in bytes.chunks(piece_length) {
            if !text.is_empty() {
                text.extend(separator.encode_utf16());
            }
            match self {
                Self::Base64 | Self::Base64Lines => push_base64(piece, &mut text),
                Self::UpperHex | Self::DashedHex => push_hex(piece, UPPER_HEX, &mut text),
                Self::LowerHex => push_hex(piece, LOWER_HEX, &mut text),
            }
        }
        text
    }
}

fn push_hex(bytes: &[u8], digits: &[u8; 16], text: &mut Vec<u16>) {
    let halves = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    text.extend(halves.map(|half| u16::from(digits[usize::from(half)])));
}

fn push_base64(bytes: &[u8], text: &mut Vec<u16>) {
    for group in bytes.chunks(3) {
        let mut bits = 0;
        for &byte in group {
            bits = bits << 8 | usize::from(byte);
        }
        bits <<= 8 * (3 - group.len());
        let digit = |index: usize| {
            if index <= group.len() {
                BASE64[bits >> (18 - 6 * index) & 63]
            } else {
                b'='
            }
        };
        text.extend((0..4).map(|index| u16::from(digit(index))));
    }
}

/// White space is allowed anywhere, and padding is required.
fn decode_base64(text: &[u16]) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len() / 4 * 3);
    let mut bits = 0u32;
    let mut digits = 0usize;
    let mut padding = 0;
    for &unit in text {
        let value = match u8::try_from(unit).ok()? {
            b' ' | b'\t' | b'\r' | b'\n' => continue,
            b'=' => {
                padding += 1;
                continue;
            }
            _ if padding > 0 => return None,
            letter @ b'A'..=b'Z' => letter - b'A',
            letter @ b'a'..=b'z' => letter - b'a' + 26,
            digit @ b'0'..=b'9' => digit - b'0' + 52,
            b'+' => 62,
            b'/' => 63,
            _ => return None,
        };
        bits = bits << 6 | u32::from(value);
        // Each digit of a group but the first completes a byte.
        if !digits.is_multiple_of(4) {
            bytes.push((bits >> (6 - digits % 4 * 2)) as u8);
        }
        digits += 1;
    }
    (padding <= 2 && (digits + padding).is_multiple_of(4)).then_some(bytes)
}

/// The values of the digits that start the text, within its first `max_pairs` whole pairs.
fn hex_digits(text: &[u16], max_pairs: usize) -> Vec<u8> {
    let pairs = &text[..max_pairs.min(text.len() / 2) * 2];
    let value = |&unit: &u16| Some(char::from_u32(unit.into())?.to_digit(16)? as u8);
    pairs.iter().map_while(value).collect()
}

#[cfg(test)]
mod tests {
    use super::{Notation, decode_base64, hex_digits};

    fn utf16(text: &str) -> Vec<u16> {
        text.encode_utf16().collect()
    }

    #[test]
    fn writes_bytes() {
        assert_eq!(Notation::Base64.encode(b"hello"), utf16("aGVsbG8="));
        assert_eq!(Notation::DashedHex.encode(&[1, 0xAB]), utf16("01-AB"));
        assert_eq!(Notation::Base64Lines.encode(&[0; 114]).len(), 154);
    }

    #[test]
    fn reads_bytes() {
        assert_eq!(decode_base64(&utf16(" aGVs\nbG8= ")).unwrap(), b"hello");
        assert_eq!(decode_base64(&utf16("aGVsbG8")), None);
        assert_eq!(hex_digits(&utf16("abcx"), 4), [0xA, 0xB, 0xC]);
    }
}
