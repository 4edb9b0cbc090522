//! The built-in encodings, which replace what is invalid as .NET's do: with U+FFFD, or `?` where
//! that cannot be written.

use std::ops::Range;

use super::best_fit;
use super::units::{self, Unit};
use crate::deadline::Deadline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePage {
    Ascii,
    Latin1,
    Utf8,
    Utf16 { big_endian: bool },
    Utf32 { big_endian: bool },
}

/// A character, or the bytes that are none.
type Decoded = Result<char, Range<usize>>;

impl CodePage {
    pub fn from_number(number: i32) -> Self {
        match number {
            1200 | 1201 => Self::Utf16 {
                big_endian: number == 1201,
            },
            12000 | 12001 => Self::Utf32 {
                big_endian: number == 12001,
            },
            20127 => Self::Ascii,
            28591 => Self::Latin1,
            _ => Self::Utf8,
        }
    }

    pub fn encode(self, text: &[Unit], mut deadline: Deadline) -> Vec<u8> {
        let units = text
            .iter()
            .copied()
            .map(units::value)
            .take_while(move |_| deadline.goes_on());
        let chars =
            char::decode_utf16(units.clone()).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
        match self {
            Self::Ascii => units
                .map(|unit| if unit < 0x80 { unit as u8 } else { b'?' })
                .collect(),
            Self::Latin1 => units.map(best_fit::latin1).collect(),
            Self::Utf8 => String::from_iter(chars).into_bytes(),
            Self::Utf16 { big_endian } => chars
                .flat_map(|c| {
                    let mut pair = [0; 2];
                    let length = c.encode_utf16(&mut pair).len();
                    pair.into_iter().take(length)
                })
                .flat_map(|unit| ordered(unit.to_le_bytes(), big_endian))
                .collect(),
            Self::Utf32 { big_endian } => chars
                .flat_map(|c| ordered(u32::from(c).to_le_bytes(), big_endian))
                .collect(),
        }
    }

    pub fn decode(self, bytes: &[u8], deadline: Deadline) -> Vec<u16> {
        let replacement = if self == Self::Ascii {
            '?'
        } else {
            char::REPLACEMENT_CHARACTER
        };
        let mut text = Vec::with_capacity(bytes.len());
        self.scan(bytes, deadline, |decoded| {
            text.extend_from_slice(decoded.unwrap_or(replacement).encode_utf16(&mut [0; 2]))
        });
        text
    }

    pub fn find_invalid(self, bytes: &[u8], deadline: Deadline) -> Option<Range<usize>> {
        let mut first = None;
        self.scan(bytes, deadline, |decoded| {
            first = first.take().or(decoded.err())
        });
        first
    }

    fn scan(self, bytes: &[u8], mut deadline: Deadline, mut visit: impl FnMut(Decoded)) {
        let mut at = 0;
        let mut advance = |length: usize, c: Option<char>| {
            visit(c.ok_or(at..at + length));
            at += length;
        };
        let left_over = match self {
            Self::Ascii | Self::Latin1 => {
                for &byte in deadline.over(bytes.iter()) {
                    advance(
                        1,
                        (byte.is_ascii() || self == Self::Latin1).then_some(byte.into()),
                    );
                }
                0
            }
            Self::Utf8 => {
                for chunk in bytes.utf8_chunks() {
                    deadline
                        .over(chunk.valid().chars())
                        .for_each(|c| advance(c.len_utf8(), Some(c)));
                    if !deadline.goes_on() {
                        break;
                    }
                    if !chunk.invalid().is_empty() {
                        advance(chunk.invalid().len(), None);
                    }
                }
                0
            }
            Self::Utf16 { big_endian } => {
                let (units, rest) = bytes.as_chunks();
                for c in char::decode_utf16(
                    deadline
                        .over(units.iter())
                        .map(|&unit| u16::from_le_bytes(ordered(unit, big_endian))),
                ) {
                    advance(2 * c.as_ref().map_or(1, |c| c.len_utf16()), c.ok());
                }
                rest.len()
            }
            Self::Utf32 { big_endian } => {
                let (units, rest) = bytes.as_chunks();
                for &unit in deadline.over(units.iter()) {
                    advance(
                        4,
                        char::from_u32(u32::from_le_bytes(ordered(unit, big_endian))),
                    );
                }
                rest.len()
            }
        };
        if left_over > 0 {
            advance(left_over, None);
        }
    }
}

/// Converts between little-endian and the encoding's order, either way.
fn ordered<const N: usize>(mut bytes: [u8; N], big_endian: bool) -> [u8; N] {
    if big_endian {
        bytes.reverse();
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::super::units::of;
    use super::*;

    #[test]
    fn unicode_encodings_round_trip() {
        for page in [1200, 1201, 12000, 12001, 65001].map(CodePage::from_number) {
            assert_eq!(
                String::from_utf16(&page.decode(
                    &page.encode(&of("aé€😀"), Deadline::default()),
                    Deadline::default()
                ))
                .unwrap(),
                "aé€😀"
            );
        }
        assert_eq!(
            CodePage::from_number(1201).encode(&of("a€"), Deadline::default()),
            [0, 0x61, 0x20, 0xAC]
        );
    }

    #[test]
    fn what_cannot_be_encoded_is_replaced() {
        assert_eq!(
            CodePage::Ascii.encode(&of("é😀"), Deadline::default()),
            b"???"
        );
        assert_eq!(
            CodePage::Latin1.encode(&of("éĀ€😀“"), Deadline::default()),
            b"\xE9A???\""
        );
        assert_eq!(
            CodePage::Utf8.encode(&of("😀")[..1], Deadline::default()),
            [0xEF, 0xBF, 0xBD]
        );
    }

    #[test]
    fn a_sequence_cut_short_is_one_error() {
        let bytes = [0x41, 0xE2, 0x82, 0x41, 0xFF];
        assert_eq!(
            CodePage::Utf8.decode(&bytes, Deadline::default()),
            [0x41, 0xFFFD, 0x41, 0xFFFD]
        );
        assert_eq!(
            CodePage::Utf8.find_invalid(&bytes, Deadline::default()),
            Some(1..3)
        );
        assert_eq!(CodePage::Ascii.decode(&[200], Deadline::default()), [0x3F]);
    }
}
