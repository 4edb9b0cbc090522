//! An operand, as the interpreter's operations take it in an unoptimised build.

use std::marker::PhantomData;

use super::encoding::Encoding;
use super::instruction::Instruction;

/// An operand that has been read at once. Without an optimiser nothing stays in a register, and
/// the value is less to pass around than the way to it.
#[derive(Clone, Copy)]
pub struct Encoded<'i, T> {
    pub(super) value: T,
    pub(super) instruction: PhantomData<&'i Instruction>,
}

impl<T: Encoding> Encoded<'_, T> {
    #[inline(always)]
    pub fn get(self) -> T {
        self.value
    }
}

macro_rules! encoded {
    ($instruction:ident, $field:ident) => {
        Encoded {
            value: Encoding::decode(super::instruction::bits_in!($instruction, $field)),
            instruction: std::marker::PhantomData,
        }
    };
}

pub(super) use encoded;
