//! Bytes written as Base64 or as hexadecimal digits.

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// A line of Base64 has 76 characters.
const BYTES_PER_LINE: usize = 57;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Base64,
    Base64Lines,
    UpperHex,
    LowerHex,
    DashedHex,
}

impl Notation {
    /// Takes a `ByteNotation`.
    pub fn from_code(code: i32) -> Self {
        match code {
            0 => Self::Base64,
            1 => Self::Base64Lines,
            2 => Self::UpperHex,
            3 => Self::LowerHex,
            _ => Self::DashedHex,
        }
    }

    /// The length of the text for so many bytes.
    pub fn length(self, count: usize) -> usize {
        match self {
            Self::Base64 => count.div_ceil(3) * 4,
            Self::Base64Lines => {
                count.div_ceil(3) * 4 + count.saturating_sub(1) / BYTES_PER_LINE * 2
            }
            Self::UpperHex | Self::LowerHex => count * 2,
            Self::DashedHex => (count * 3).saturating_sub(1),
        }
    }

    pub fn encode(self, bytes: &[u8]) -> Vec<u16> {
        type Writer = fn(&[u8], &mut Vec<u16>);
        let (piece, separator, write): (_, _, Writer) = match self {
            Self::Base64 => (usize::MAX, "", base64),
            Self::Base64Lines => (BYTES_PER_LINE, "\r\n", base64),
            Self::UpperHex => (usize::MAX, "", |bytes, text| {
                hex(bytes, b"0123456789ABCDEF", text)
            }),
            Self::LowerHex => (usize::MAX, "", |bytes, text| {
                hex(bytes, b"0123456789abcdef", text)
            }),
            Self::DashedHex => (1, "-", |bytes, text| hex(bytes, b"0123456789ABCDEF", text)),
        };
        let mut text = Vec::with_capacity(self.length(bytes.len()));
        for piece in bytes.chunks(piece) {
            if !text.is_empty() {
                text.extend(separator.encode_utf16());
            }
            write(piece, &mut text);
        }
        text
    }
}

fn hex(bytes: &[u8], digits: &[u8; 16], text: &mut Vec<u16>) {
    text.extend(
        bytes
            .iter()
            .flat_map(|byte| [byte >> 4, byte & 15])
            .map(|half| u16::from(digits[usize::from(half)])),
    );
}

fn base64(bytes: &[u8], text: &mut Vec<u16>) {
    for group in bytes.chunks(3) {
        let bits = group
            .iter()
            .fold(0, |bits, &byte| bits << 8 | usize::from(byte))
            << (8 * (3 - group.len()));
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
pub fn decode_base64(text: &[u16]) -> Option<Vec<u8>> {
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
        if digits % 4 != 0 {
            bytes.push((bits >> (6 - digits % 4 * 2)) as u8);
        }
        digits += 1;
    }
    (padding <= 2 && (digits + padding).is_multiple_of(4)).then_some(bytes)
}

/// Decodes up to `room` whole pairs, stopping at anything else. Also gives the number of digits
/// seen.
pub fn decode_hex(text: &[u16], room: usize) -> (Vec<u8>, usize) {
    let pairs = &text[..room.min(text.len() / 2) * 2];
    let digits: Vec<_> = pairs
        .iter()
        .map_while(|&unit| char::from_u32(unit.into())?.to_digit(16))
        .collect();
    (
        digits
            .chunks_exact(2)
            .map(|pair| (pair[0] << 4 | pair[1]) as u8)
            .collect(),
        digits.len(),
    )
}
