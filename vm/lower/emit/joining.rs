//! Makes one instruction of two that write constants to neighbouring slots.

use super::Emitter;
use super::accesses::{MAX_ZEROED_SLOTS, zero};
use crate::lower::bytecode::{Instruction, Op, operands};
use crate::lower::ir::{Action, Place, Statement};

impl Emitter<'_> {
    /// Returns whether the latest instruction now does the statement's too.
    pub(super) fn try_join(&mut self, statement: &Statement, instruction: &Instruction) -> bool {
        let is_of_vector = matches!(
            statement.action,
            Action::Store(_, Place::Frame(var, offset), _)
                if offset % 16 == 8 && self.runtime.types.is_vector(self.graph.var(var).storage)
        );
        let count = self.code.instructions.len();
        let last_check = self.code.initializer_checks.last();
        if count == self.block_start
            || last_check.is_some_and(|check| check.instruction as usize == count)
        {
            return false;
        }
        let previous = &mut self.code.instructions[count - 1];
        let joined = if is_of_vector {
            half_vector(previous, instruction)
        } else {
            zeroing(previous, instruction)
        };
        joined.map(|joined| *previous = joined).is_some()
    }
}

fn constant_of(instruction: &Instruction) -> Option<u64> {
    (instruction.op == Op::Const).then(|| instruction.operands::<operands::Const>().value)
}

fn half_vector(first: &Instruction, second: &Instruction) -> Option<Instruction> {
    let (low, high) = (constant_of(first)?, constant_of(second)?);
    let half = operands::ConstVector {
        result: first.destination(),
        first: low as u32,
        second: (low >> 32) as u32,
        third: high as u32,
        fourth: (high >> 32) as u32,
        size: 16,
    };
    (second.destination() == half.result.plus(8)).then(|| half.into())
}

/// A method starts by zeroing its locals, which mostly lie side by side.
fn zeroing(first: &Instruction, second: &Instruction) -> Option<Instruction> {
    let size_of = |instruction: &Instruction| match instruction.op {
        Op::ZeroSlots => Some(instruction.operands::<operands::ZeroSlots>().size),
        _ => (constant_of(instruction)? == 0).then_some(8),
    };
    let (start, first_size) = (first.destination(), size_of(first)?);
    let size = first_size + size_of(second)?;
    let is_joined = second.destination() == start.plus(first_size) && size <= MAX_ZEROED_SLOTS;
    is_joined.then(|| zero(start, size))
}
