//! Parses the types that have keywords of their own (ECMA-335 II.7.1).

use super::failure::Parsed;
use super::input::Tokens;
use crate::metadata::Primitive;

/// The primitive type that comes next, if one does, and the input after it.
pub fn primitive(input: Tokens<'_>) -> Option<(Tokens<'_>, Primitive)> {
    let (length, primitive) = match input.text() {
        "void" => (1, Primitive::Void),
        "bool" => (1, Primitive::Bool),
        "char" | "wchar" => (1, Primitive::Char),
        "int8" => (1, Primitive::I1),
        "int16" => (1, Primitive::I2),
        "int32" => (1, Primitive::I4),
        "int64" => (1, Primitive::I8),
        "uint8" => (1, Primitive::U1),
        "uint16" => (1, Primitive::U2),
        "uint32" => (1, Primitive::U4),
        "uint64" => (1, Primitive::U8),
        "float32" => (1, Primitive::R4),
        "float64" => (1, Primitive::R8),
        "string" => (1, Primitive::String),
        "object" => (1, Primitive::Object),
        "typedref" | "refany" => (1, Primitive::TypedRef),
        "unsigned" | "native" => match (input.text(), input.second().text) {
            ("unsigned", "int8") => (2, Primitive::U1),
            ("unsigned", "int16") => (2, Primitive::U2),
            ("unsigned", "int32") => (2, Primitive::U4),
            ("unsigned", "int64") => (2, Primitive::U8),
            ("native", "int") => (2, Primitive::I),
            ("native", "uint") => (2, Primitive::U),
            ("native", "unsigned") if input.skip(2).text() == "int" => (3, Primitive::U),
            _ => return None,
        },
        _ => return None,
    };
    Some((input.skip(length), primitive))
}

/// The type of a constant or a `.data` item.
pub fn value_type(input: Tokens<'_>) -> Parsed<'_, Primitive> {
    match primitive(input) {
        Some(parsed) => Ok(parsed),
        None => input.expected("a value with its type, such as `int32(1)`"),
    }
}
