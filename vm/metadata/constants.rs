//! The constant value of a field, a parameter or a property (ECMA-335 II.22.9).

use std::sync::Arc;

use super::signatures::Primitive;

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    /// An integer, a `bool` or a `char` of this type. A signed one is sign-extended.
    Integer(Primitive, i64),
    R4(f32),
    R8(f64),
    String(Arc<[u16]>),
    Null,
}

impl Constant {
    /// The number, `bool` or `char` of type `primitive` that has the low bits of `bits`.
    pub fn from_bits(primitive: Primitive, bits: u64) -> Self {
        let value = match primitive {
            Primitive::R4 => return Self::R4(f32::from_bits(bits as u32)),
            Primitive::R8 => return Self::R8(f64::from_bits(bits)),
            Primitive::I1 => (bits as i8).into(),
            Primitive::U1 => (bits as u8).into(),
            Primitive::I2 => (bits as i16).into(),
            Primitive::U2 | Primitive::Char => (bits as u16).into(),
            Primitive::I4 => (bits as i32).into(),
            Primitive::U4 => (bits as u32).into(),
            _ => bits.cast_signed(),
        };
        Self::Integer(primitive, value)
    }
}
