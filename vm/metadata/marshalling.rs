//! Marshalling descriptors, which say what a field or a parameter is to native code (ECMA-335
//! II.7.4, II.23.4).

use std::fmt::{self, Display, Formatter};

use super::signatures::Name;

/// It displays as ILAsm's words with a space between each two, such as `fixed array [ 4 ] int8`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NativeType {
    Simple(NativeCode),
    /// A COM interface whose IID another parameter holds.
    Interface {
        kind: NativeCode,
        iid_parameter: u32,
    },
    /// Characters that lie inside the structure.
    FixedString {
        length: u32,
    },
    /// Elements that lie inside the structure.
    FixedArray {
        length: u32,
        element: Option<Box<Self>>,
    },
    /// A pointer to elements. Their number is `length` and the value of a parameter added together.
    Array {
        element: Option<Box<Self>>,
        length: Option<u32>,
        length_parameter: Option<u32>,
    },
    SafeArray {
        element: Option<VariantCode>,
        /// The name of the elements' type, if they are records.
        record: Option<Name>,
    },
    /// A class of the program does the marshalling, and is given `cookie`.
    Custom {
        marshaller: Name,
        cookie: Name,
    },
    /// A descriptor that was given as its bytes.
    Encoded(Box<[u8]>),
    /// Words that describe none of the above, kept for the message that refuses them.
    Unrecognised(Name),
}

/// A `NATIVE_TYPE_*` that needs nothing after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NativeCode(pub u8);

impl NativeCode {
    pub const NAMED: &[(Self, &str)] = &[
        (Self(0x01), "void"),
        (Self(0x02), "bool"),
        (Self(0x03), "int8"),
        (Self(0x04), "unsigned int8"),
        (Self(0x05), "int16"),
        (Self(0x06), "unsigned int16"),
        (Self(0x07), "int32"),
        (Self(0x08), "unsigned int32"),
        (Self(0x09), "int64"),
        (Self(0x0A), "unsigned int64"),
        (Self(0x0B), "float32"),
        (Self(0x0C), "float64"),
        (Self(0x0D), "syschar"),
        (Self(0x0E), "variant"),
        (Self(0x0F), "currency"),
        (Self(0x11), "decimal"),
        (Self(0x12), "date"),
        (Self(0x13), "bstr"),
        (Self(0x14), "lpstr"),
        (Self(0x15), "lpwstr"),
        (Self(0x16), "lptstr"),
        (Self(0x18), "objectref"),
        (Self(0x19), "iunknown"),
        (Self(0x1A), "idispatch"),
        (Self(0x1B), "struct"),
        (Self(0x1C), "interface"),
        (Self(0x1F), "int"),
        (Self(0x20), "unsigned int"),
        (Self(0x21), "nested struct"),
        (Self(0x22), "byvalstr"),
        (Self(0x23), "ansi bstr"),
        (Self(0x24), "tbstr"),
        (Self(0x25), "variant bool"),
        (Self(0x26), "method"),
        (Self(0x28), "as any"),
        (Self(0x2B), "lpstruct"),
        (Self(0x2D), "error"),
    ];
}

/// COM's `VT_*` for the elements of a safe array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantCode(pub u16);

impl VariantCode {
    pub const NAMED: &[(Self, &str)] = &[
        (Self(1), "null"),
        (Self(2), "int16"),
        (Self(3), "int32"),
        (Self(4), "float32"),
        (Self(5), "float64"),
        (Self(6), "currency"),
        (Self(7), "date"),
        (Self(8), "bstr"),
        (Self(9), "idispatch"),
        (Self(10), "error"),
        (Self(11), "bool"),
        (Self(12), "variant"),
        (Self(13), "iunknown"),
        (Self(14), "decimal"),
        (Self(16), "int8"),
        (Self(17), "unsigned int8"),
        (Self(18), "unsigned int16"),
        (Self(19), "unsigned int32"),
        (Self(20), "int64"),
        (Self(21), "unsigned int64"),
        (Self(22), "int"),
        (Self(23), "unsigned int"),
        (Self(24), "void"),
        (Self(25), "hresult"),
        (Self(29), "userdefined"),
        (Self(30), "lpstr"),
        (Self(31), "lpwstr"),
        (Self(36), "record"),
    ];
}

impl Display for NativeCode {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match Self::NAMED.iter().find(|(code, _)| code == self) {
            Some((_, name)) => f.write_str(name),
            None => write!(f, "{}", self.0),
        }
    }
}

impl Display for VariantCode {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match Self::NAMED.iter().find(|(code, _)| code == self) {
            Some((_, name)) => f.write_str(name),
            None => write!(f, "{}", self.0),
        }
    }
}

impl Display for NativeType {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Simple(code) => code.fmt(f),
            Self::Interface {
                kind,
                iid_parameter,
            } => {
                write!(f, "{kind} ( iidparam = {iid_parameter} )")
            }
            Self::FixedString { length } => write!(f, "fixed sysstring [ {length} ]"),
            Self::FixedArray { length, element } => {
                write!(f, "fixed array [ {length} ]")?;
                write_optional(f, " ", element, "")
            }
            Self::Array {
                element,
                length,
                length_parameter,
            } => {
                write_optional(f, "", element, " ")?;
                f.write_str("[")?;
                write_optional(f, " ", length, "")?;
                write_optional(f, " + ", length_parameter, "")?;
                f.write_str(" ]")
            }
            Self::SafeArray { element, record } => {
                f.write_str("safearray")?;
                write_optional(f, " ", element, "")?;
                write_optional(f, " , \"", record, "\"")
            }
            Self::Custom { marshaller, cookie } => {
                write!(f, "custom ( \"{marshaller}\" , \"{cookie}\" )")
            }
            Self::Encoded(bytes) => {
                f.write_str("{")?;
                for byte in bytes {
                    write!(f, " {byte:02X}")?;
                }
                f.write_str(" }")
            }
            Self::Unrecognised(words) => f.write_str(words),
        }
    }
}

/// Writes `part` between `before` and `after`, or nothing at all.
fn write_optional(
    f: &mut Formatter,
    before: &str,
    part: &Option<impl Display>,
    after: &str,
) -> fmt::Result {
    match part {
        Some(part) => write!(f, "{before}{part}{after}"),
        None => Ok(()),
    }
}
