//! Marshalling descriptors (ECMA-335 II.23.4).

use super::module::Module;
use crate::assembly::format::{Cursor, Reading, Token, rows};
use crate::metadata::{Name, NativeCode, NativeType, VariantCode};

const FIXED_STRING: u8 = 0x17;
const UNKNOWN_INTERFACE: u8 = 0x19;
const DISPATCH_INTERFACE: u8 = 0x1A;
const INTERFACE: u8 = 0x1C;
const SAFE_ARRAY: u8 = 0x1D;
const FIXED_ARRAY: u8 = 0x1E;
const ARRAY: u8 = 0x2A;
const CUSTOM: u8 = 0x2C;
/// Stands for an array's element when nothing is said of that.
const NO_ELEMENT: u32 = 0x50;

impl Module {
    /// A descriptor that makes no sense is kept as its bytes, since it matters only if it is used.
    pub(super) fn marshalling_of(&self, owner: Token) -> Reading<Option<Box<NativeType>>> {
        let tables = &self.streams.tables;
        let Some(row) = tables.one_owned_by::<rows::FieldMarshal>(owner)? else {
            return Ok(None);
        };
        let bytes = self.blob(row.native_type)?;
        let mut cursor = Cursor::new("a marshalling descriptor", &bytes);
        let native_type = match native_type(&mut cursor) {
            Ok(native_type) if cursor.is_at_end() => native_type,
            _ => NativeType::Encoded(bytes.as_ref().into()),
        };
        Ok(Some(Box::new(native_type)))
    }
}

fn native_type(cursor: &mut Cursor) -> Reading<NativeType> {
    let code = cursor.u8()?;
    Ok(match code {
        FIXED_STRING => NativeType::FixedString {
            length: cursor.compressed()?,
        },
        FIXED_ARRAY => NativeType::FixedArray {
            length: cursor.compressed()?,
            element: element(cursor)?,
        },
        ARRAY => array(cursor)?,
        SAFE_ARRAY => NativeType::SafeArray {
            element: optional_number(cursor)?.map(|code| VariantCode(code as u16)),
            record: (!cursor.is_at_end()).then(|| text(cursor)).transpose()?,
        },
        CUSTOM => {
            let _guid = text(cursor)?;
            let _native_name = text(cursor)?;
            NativeType::Custom {
                marshaller: text(cursor)?,
                cookie: text(cursor)?,
            }
        }
        UNKNOWN_INTERFACE | DISPATCH_INTERFACE | INTERFACE if !cursor.is_at_end() => {
            NativeType::Interface {
                kind: NativeCode(code),
                iid_parameter: cursor.compressed()?,
            }
        }
        _ => NativeType::Simple(NativeCode(code)),
    })
}

fn array(cursor: &mut Cursor) -> Reading<NativeType> {
    let element = element(cursor)?;
    let mut length_parameter = optional_number(cursor)?;
    let length = optional_number(cursor)?;
    // A last number says whether the parameter's was meant, or only fills its place.
    if optional_number(cursor)? == Some(0) {
        length_parameter = None;
    }
    Ok(NativeType::Array {
        element,
        length,
        length_parameter,
    })
}

fn element(cursor: &mut Cursor) -> Reading<Option<Box<NativeType>>> {
    let code = optional_number(cursor)?.filter(|&code| code != NO_ELEMENT);
    Ok(code.map(|code| Box::new(NativeType::Simple(NativeCode(code as u8)))))
}

/// A descriptor may end before any of its later parts.
fn optional_number(cursor: &mut Cursor) -> Reading<Option<u32>> {
    if cursor.is_at_end() {
        return Ok(None);
    }
    cursor.compressed().map(Some)
}

fn text(cursor: &mut Cursor) -> Reading<Name> {
    let length = cursor.count()?;
    Ok(String::from_utf8_lossy(cursor.bytes(length)?).into())
}
