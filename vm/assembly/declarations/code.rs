//! Splits a body's bytes into instructions, without looking up what their operands name.

use crate::assembly::format::{Cursor, Reading};
use crate::metadata::{Form, IlOffset, Opcode};

pub(super) struct EncodedInstruction<'a> {
    pub offset: IlOffset,
    /// Where the next instruction starts, which is what a branch counts from.
    pub end: u32,
    pub opcode: Opcode,
    /// `None` if the opcode means nothing.
    pub form: Option<Form>,
    /// For a `switch`, only the targets.
    pub operand: &'a [u8],
}

pub(super) fn instructions_of(code: &[u8]) -> Reading<Vec<EncodedInstruction<'_>>> {
    let mut cursor = Cursor::new("its last instruction", code);
    let offset_of = |cursor: &Cursor| (code.len() - cursor.rest().len()) as u32;
    let mut instructions = Vec::new();
    while !cursor.is_at_end() {
        let offset = IlOffset(offset_of(&cursor));
        let opcode = match cursor.u8()? {
            Opcode::TWO_BYTE_PREFIX => u16::from_be_bytes([Opcode::TWO_BYTE_PREFIX, cursor.u8()?]),
            only => only.into(),
        };
        let opcode = Opcode(opcode);
        let form = opcode.form();
        let size = match &form {
            Some(Form::Switch) => cursor.u32()?.saturating_mul(Form::SWITCH_TARGET_SIZE),
            Some(form) => form.operand_size(),
            None => 0,
        };
        let operand = cursor.bytes(size as usize)?;
        instructions.push(EncodedInstruction {
            offset,
            end: offset_of(&cursor),
            opcode,
            form,
            operand,
        });
    }
    Ok(instructions)
}

impl EncodedInstruction<'_> {
    /// An operand of up to eight bytes, with zeros above them.
    pub fn unsigned(&self) -> u64 {
        let mut bytes = [0; 8];
        bytes[..self.operand.len()].copy_from_slice(self.operand);
        u64::from_le_bytes(bytes)
    }

    /// An operand of one to eight bytes, with copies of its sign above them.
    pub fn signed(&self) -> i64 {
        let unused_bits = 64 - 8 * self.operand.len();
        (self.unsigned() << unused_bits).cast_signed() >> unused_bits
    }
}
