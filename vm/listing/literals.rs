//! Names, strings, numbers and constants, each written so that it reads back exactly.

use std::fmt::{self, Display, Formatter, Write, from_fn};

use crate::metadata::{Constant, Primitive};
use crate::syntax::is_keyword;
use crate::wording::{escaped, is_unsafe_to_show};

/// In quotes, unless it is identifiers with dots between them and no keyword.
pub fn name(text: &str) -> impl Display {
    from_fn(move |f| {
        if text.split('.').all(is_identifier) && !is_keyword(text) {
            f.write_str(text)
        } else {
            write_quoted(f, text, '\'')
        }
    })
}

pub fn method_name(text: &str) -> impl Display {
    from_fn(move |f| match text {
        ".ctor" | ".cctor" => f.write_str(text),
        _ => name(text).fmt(f),
    })
}

fn is_identifier(word: &str) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || b"_$@?".contains(byte);
    let may_follow = |byte: &u8| is_letter(byte) || byte.is_ascii_digit() || *byte == b'`';
    match word.as_bytes() {
        [first, rest @ ..] => is_letter(first) && rest.iter().all(may_follow),
        [] => false,
    }
}

pub fn string(text: &str) -> impl Display {
    from_fn(move |f| write_quoted(f, text, '"'))
}

/// A string, or its bytes if it has a lone surrogate, for which ilasm has no escape.
pub fn utf16(units: &[u16]) -> impl Display {
    from_fn(move |f| {
        if let Ok(text) = String::from_utf16(units) {
            return write_quoted(f, &text, '"');
        }
        f.write_str("bytearray (")?;
        for byte in units.iter().flat_map(|unit| unit.to_le_bytes()) {
            write!(f, " {byte:02X}")?;
        }
        f.write_str(" )")
    })
}

fn write_quoted(f: &mut Formatter, text: &str, quote: char) -> fmt::Result {
    f.write_char(quote)?;
    for character in text.chars() {
        if character == quote || character == '\\' {
            f.write_char('\\')?;
        }
        write_visibly(f, character)?;
    }
    f.write_char(quote)
}

/// Writes a character that is inside quotes. An octal escape is a byte of UTF-8.
pub fn write_visibly(f: &mut Formatter, character: char) -> fmt::Result {
    match character {
        '\n' => f.write_str("\\n"),
        '\r' => f.write_str("\\r"),
        '\t' => f.write_str("\\t"),
        _ if is_unsafe_to_show(character) => {
            for byte in character.encode_utf8(&mut [0; 4]).bytes() {
                write!(f, "\\{byte:03o}")?;
            }
            Ok(())
        }
        _ => f.write_char(character),
    }
}

/// What may follow `//`.
pub fn comment_text(text: &str) -> String {
    escaped(text, &['\t'])
}

/// The shortest decimal that reads back, or the bits of an infinity or a NaN.
pub fn float64(value: f64) -> String {
    if value.is_finite() {
        format!("{value:?}")
    } else {
        format!("0x{:016X}", value.to_bits())
    }
}

/// As [`float64`].
pub fn float32(value: f32) -> String {
    if !value.is_finite() {
        return format!("0x{:08X}", value.to_bits());
    }
    // It is read as a `float64` first, and rounding twice can give its neighbour.
    let shortest = format!("{value:?}");
    if shortest.parse().is_ok_and(|read: f64| read as f32 == value) {
        shortest
    } else {
        float64(value.into())
    }
}

/// ` = ` and the constant, or nothing.
pub fn initialiser(constant: Option<&Constant>) -> impl Display {
    from_fn(move |f| {
        let Some(constant) = constant else {
            return Ok(());
        };
        f.write_str(" = ")?;
        match *constant {
            Constant::Integer(Primitive::Bool, 0) => f.write_str("bool(false)"),
            Constant::Integer(Primitive::Bool, 1) => f.write_str("bool(true)"),
            Constant::Integer(Primitive::Char, unit) => write!(f, "char(0x{unit:04X})"),
            Constant::Integer(Primitive::U8, bits) => write!(f, "uint64({})", bits.cast_unsigned()),
            Constant::Integer(primitive, value) => write!(f, "{primitive}({value})"),
            Constant::R4(value) => write!(f, "float32({})", float32(value)),
            Constant::R8(value) => write!(f, "float64({})", float64(value)),
            Constant::String(ref units) => utf16(units).fmt(f),
            Constant::Null => f.write_str("nullref"),
        }
    })
}

/// Writes each item with `write`, and `separator` between each two.
pub fn write_list<T>(
    f: &mut Formatter,
    items: impl IntoIterator<Item = T>,
    separator: &str,
    mut write: impl FnMut(&mut Formatter, T) -> fmt::Result,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_str(separator)?;
        }
        write(f, item)?;
    }
    Ok(())
}
