//! The constant values of fields, parameters and properties (ECMA-335 II.22.9).

use super::module::Module;
use super::signatures::primitive_of;
use crate::assembly::format::{Cursor, Reading, Token, rows};
use crate::metadata::{Constant, Primitive};

/// The only constant of a class is null.
const CLASS: u8 = 0x12;

impl Module {
    pub(super) fn constant_of(&self, owner: Token) -> Reading<Option<Constant>> {
        let Some(row) = self.streams.tables.one_owned_by::<rows::Constant>(owner)? else {
            return Ok(None);
        };
        // The column's second byte is padding.
        let code = row.element_type as u8;
        let bytes = self.blob(row.value)?;
        let mut value = Cursor::new("a constant", &bytes);
        let primitive = primitive_of(code);
        if let Some(primitive) = primitive
            && let Some(size) = primitive.fixed_size()
        {
            let mut bits = [0; 8];
            bits[..size].copy_from_slice(value.bytes(size)?);
            let bits = u64::from_le_bytes(bits);
            return Ok(Some(Constant::from_bits(primitive, bits)));
        }
        if primitive == Some(Primitive::String) {
            let (units, _) = bytes.as_chunks();
            let units = units.iter().map(|&unit| u16::from_le_bytes(unit));
            return Ok(Some(Constant::String(units.collect())));
        }
        if code == CLASS {
            return Ok(Some(Constant::Null));
        }
        Err(value.damage(format_args!("has the type 0x{code:02X}")))
    }
}
