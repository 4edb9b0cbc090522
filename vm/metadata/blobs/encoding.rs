//! The bytes that have a fixed meaning in the blob of a custom attribute, for those who write one
//! and for the decoder.

use crate::metadata::signatures::Primitive;

pub const PROLOG: [u8; 2] = [0x01, 0x00];
/// In place of a string's length.
pub const NULL_STRING: u8 = 0xFF;
/// In place of an array's length.
pub const NULL_ARRAY: u32 = u32::MAX;

// The tags of types. That of a vector is followed by its element type, and that of an enum by
// its name.
pub const VECTOR: u8 = 0x1D;
pub const SYSTEM_TYPE: u8 = 0x50;
pub const ENUM: u8 = 0x55;
const PRIMITIVES: [(u8, Primitive); 14] = [
    (0x02, Primitive::Bool),
    (0x03, Primitive::Char),
    (0x04, Primitive::I1),
    (0x05, Primitive::U1),
    (0x06, Primitive::I2),
    (0x07, Primitive::U2),
    (0x08, Primitive::I4),
    (0x09, Primitive::U4),
    (0x0A, Primitive::I8),
    (0x0B, Primitive::U8),
    (0x0C, Primitive::R4),
    (0x0D, Primitive::R8),
    (0x0E, Primitive::String),
    (0x51, Primitive::Object),
];

/// `None` for a type that no argument can have.
pub fn tag_of(primitive: Primitive) -> Option<u8> {
    let (tag, _) = PRIMITIVES.iter().find(|(_, known)| *known == primitive)?;
    Some(*tag)
}

pub(super) fn primitive_of(tag: u8) -> Option<Primitive> {
    let (_, primitive) = PRIMITIVES.iter().find(|(known, _)| *known == tag)?;
    Some(*primitive)
}

/// Appends a string with its length before it (ECMA-335 II.23.2). `None` if it is too long.
pub fn append_string(text: &str, blob: &mut Vec<u8>) -> Option<()> {
    match text.len() {
        length @ ..0x80 => blob.push(length as u8),
        length @ ..0x4000 => blob.extend((0x8000 | length as u16).to_be_bytes()),
        length @ ..0x2000_0000 => blob.extend((0xC000_0000 | length as u32).to_be_bytes()),
        _ => return None,
    }
    blob.extend(text.as_bytes());
    Some(())
}
