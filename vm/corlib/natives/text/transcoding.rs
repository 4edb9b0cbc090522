//! The built-in encodings, which replace what is invalid as .NET's do: with U+FFFD, or `?` where
//! that cannot be written.

use std::ops::Range;

use super::best_fit;
use super::units::{self, Unit};
use crate::deadline::Deadline;
use crate::exec::native::shared_enum;

shared_enum! {
    pub enum CodePage as "System.Text.CodePage" {
        Utf16 = 1200,
        Utf16BigEndian = 1201,
        Utf32 = 12000,
        Utf32BigEndian = 12001,
        Ascii = 20127,
        Latin1 = 28591,
        Utf8 = 65001,
    }
}

impl CodePage {
    pub fn encode(self, text: &[Unit], mut deadline: Deadline) -> Vec<u8> {
        let units = deadline.over(text.iter().copied().map(units::value));
        match self {
            Self::Ascii => units
                .map(|unit| if unit < 0x80 { unit as u8 } else { b'?' })
                .collect(),
            Self::Latin1 => units.map(best_fit::latin1).collect(),
            Self::Utf8 => String::from_iter(chars(units)).into_bytes(),
            Self::Utf16 | Self::Utf16BigEndian => {
                let mut bytes = Vec::new();
                for character in chars(units) {
                    for unit in character.encode_utf16(&mut [0; 2]) {
                        bytes.extend(self.ordered(unit.to_le_bytes()));
                    }
                }
                bytes
            }
            Self::Utf32 | Self::Utf32BigEndian => chars(units)
                .flat_map(|character| self.ordered(u32::from(character).to_le_bytes()))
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
        self.scan(bytes, deadline, |_, character| {
            text.extend_from_slice(character.unwrap_or(replacement).encode_utf16(&mut [0; 2]));
        });
        text
    }

    /// The first sequence of bytes that is no character.
    pub fn find_invalid(self, bytes: &[u8], deadline: Deadline) -> Option<Range<usize>> {
        let mut first = None;
        let mut start = 0;
        self.scan(bytes, deadline, |length, character| {
            if character.is_none() && first.is_none() {
                first = Some(start..start + length);
            }
            start += length;
        });
        first
    }

    /// Visits each sequence of bytes in turn, with its length and its character if it is valid.
    fn scan(
        self,
        bytes: &[u8],
        mut deadline: Deadline,
        mut visit: impl FnMut(usize, Option<char>),
    ) {
        let mut partial_unit: &[u8] = &[];
        match self {
            Self::Ascii | Self::Latin1 => {
                for &byte in deadline.over(bytes.iter()) {
                    let is_valid = byte.is_ascii() || self == Self::Latin1;
                    visit(1, is_valid.then_some(byte.into()));
                }
            }
            Self::Utf8 => {
                for chunk in bytes.utf8_chunks() {
                    for character in deadline.over(chunk.valid().chars()) {
                        visit(character.len_utf8(), Some(character));
                    }
                    if !deadline.goes_on() {
                        break;
                    }
                    if !chunk.invalid().is_empty() {
                        visit(chunk.invalid().len(), None);
                    }
                }
            }
            Self::Utf16 | Self::Utf16BigEndian => {
                let (units, rest) = bytes.as_chunks();
                let units = units
                    .iter()
                    .map(|&unit| u16::from_le_bytes(self.ordered(unit)));
                for decoded in char::decode_utf16(deadline.over(units)) {
                    let character = decoded.ok();
                    visit(2 * character.map_or(1, char::len_utf16), character);
                }
                partial_unit = rest;
            }
            Self::Utf32 | Self::Utf32BigEndian => {
                let (units, rest) = bytes.as_chunks();
                for &unit in deadline.over(units.iter()) {
                    visit(4, char::from_u32(u32::from_le_bytes(self.ordered(unit))));
                }
                partial_unit = rest;
            }
        }
        if !partial_unit.is_empty() {
            visit(partial_unit.len(), None);
        }
    }

    /// Converts a code unit between little-endian and this encoding's order, either way.
    fn ordered<const SIZE: usize>(self, mut bytes: [u8; SIZE]) -> [u8; SIZE] {
        if matches!(self, Self::Utf16BigEndian | Self::Utf32BigEndian) {
            bytes.reverse();
        }
        bytes
    }
}

/// A surrogate without a partner becomes U+FFFD.
fn chars(units: impl Iterator<Item = u16>) -> impl Iterator<Item = char> {
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
}

#[cfg(test)]
mod tests {
    use super::units::of;
    use super::{CodePage, Deadline};

    fn encode(page: CodePage, text: &str) -> Vec<u8> {
        page.encode(&of(text), Deadline::default())
    }

    fn decode(page: CodePage, bytes: &[u8]) -> String {
        String::from_utf16(&page.decode(bytes, Deadline::default())).unwrap()
    }

    #[test]
    fn unicode_encodings_round_trip() {
        for page in [
            CodePage::Utf8,
            CodePage::Utf16,
            CodePage::Utf16BigEndian,
            CodePage::Utf32,
            CodePage::Utf32BigEndian,
        ] {
            assert_eq!(decode(page, &encode(page, "aé€😀")), "aé€😀");
        }
        assert_eq!(
            encode(CodePage::Utf16BigEndian, "a€"),
            [0, 0x61, 0x20, 0xAC]
        );
    }

    #[test]
    fn what_cannot_be_encoded_is_replaced() {
        assert_eq!(encode(CodePage::Ascii, "é😀"), b"???");
        assert_eq!(encode(CodePage::Latin1, "éĀ€😀“"), b"\xE9A???\"");
        let lone_surrogate = &of("😀")[..1];
        let bytes = CodePage::Utf8.encode(lone_surrogate, Deadline::default());
        assert_eq!(bytes, [0xEF, 0xBF, 0xBD]);
    }

    #[test]
    fn a_sequence_cut_short_is_one_error() {
        let bytes = [0x41, 0xE2, 0x82, 0x41, 0xFF];
        assert_eq!(decode(CodePage::Utf8, &bytes), "A\u{FFFD}A\u{FFFD}");
        let invalid = CodePage::Utf8.find_invalid(&bytes, Deadline::default());
        assert_eq!(invalid, Some(1..3));
        assert_eq!(decode(CodePage::Ascii, &[200]), "?");
    }
}
