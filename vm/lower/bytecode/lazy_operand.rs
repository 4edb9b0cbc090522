//! An operand, as the interpreter's operations take it in an optimised build.

use std::marker::PhantomData;

use super::encoding::Encoding;
use super::instruction::Instruction;
use super::signature::Field;

/// An operand that has not been read from its instruction yet, so that it is loaded only where
/// it is needed and ties up no register before.
#[derive(Clone, Copy)]
pub struct Encoded<'i, T> {
    instruction: &'i Instruction,
    field: Field,
    ty: PhantomData<T>,
}

impl<'i, T: Encoding> Encoded<'i, T> {
    #[inline(always)]
    pub(super) const fn new(instruction: &'i Instruction, field: Field) -> Self {
        Self {
            instruction,
            field,
            ty: PhantomData,
        }
    }

    #[inline(always)]
    pub fn get(self) -> T {
        T::decode(self.instruction.field(self.field))
    }

    /// As [`Parameter::position`](super::Parameter::position).
    #[inline(always)]
    pub const fn position(self) -> u8 {
        self.field as u8
    }
}

macro_rules! encoded {
    ($instruction:ident, $field:ident) => {
        Encoded::new($instruction, Field::$field)
    };
}

pub(super) use encoded;
