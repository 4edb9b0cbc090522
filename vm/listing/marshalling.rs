//! `marshal(...)`.

use std::fmt::{self, Display, Formatter, from_fn};

use super::literals::{string, write_visibly};
use crate::metadata::{NativeCode, NativeType};

pub fn marshalling(native_type: &NativeType) -> impl Display {
    from_fn(move |f| write!(f, "marshal({})", words(native_type)))
}

fn words(native_type: &NativeType) -> impl Display {
    from_fn(move |f| write_words(f, native_type))
}

fn write_words(f: &mut Formatter, native_type: &NativeType) -> fmt::Result {
    match native_type {
        NativeType::Simple(code) if !has_name(*code) => write!(f, "{{ {:02X} }}", code.0),
        NativeType::Simple(_) | NativeType::Encoded(_) => native_type.fmt(f),
        NativeType::Interface {
            kind,
            iid_parameter,
        } => write!(f, "{kind}(iidparam = {iid_parameter})"),
        NativeType::FixedString { length } => write!(f, "fixed sysstring[{length}]"),
        NativeType::FixedArray { length, element } => {
            write!(f, "fixed array[{length}]")?;
            if let Some(element) = element {
                write!(f, " {}", words(element))?;
            }
            Ok(())
        }
        NativeType::Array {
            element,
            length,
            length_parameter,
        } => {
            if let Some(element) = element {
                write_words(f, element)?;
            }
            f.write_str("[")?;
            if let Some(length) = length {
                length.fmt(f)?;
            }
            if let Some(parameter) = length_parameter {
                write!(f, "+{parameter}")?;
            }
            f.write_str("]")
        }
        NativeType::SafeArray { element, record } => {
            f.write_str("safearray")?;
            if let Some(element) = element {
                write!(f, " {element}")?;
            }
            if let Some(record) = record {
                write!(f, ", {}", string(record))?;
            }
            Ok(())
        }
        NativeType::Custom { marshaller, cookie } => {
            write!(f, "custom({}, {})", string(marshaller), string(cookie))
        }
        NativeType::Unrecognised(tokens) => {
            for character in tokens.chars() {
                write_visibly(f, character)?;
            }
            Ok(())
        }
    }
}

fn has_name(code: NativeCode) -> bool {
    NativeCode::NAMED.iter().any(|(named, _)| *named == code)
}
