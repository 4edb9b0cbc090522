//! The result of lowering, whose type shows that the validator has passed it.

use std::ops::Deref;

use super::bytecode::{Instruction, Op, operands};
use super::code::{Draft, FrameInfo, InitializerCheck, ProgramPoint};
use super::validate::{Surroundings, validate};
use crate::runtime::{FunctionId, Runtime};

/// Instructions that the validator has passed. Only this file makes or changes them.
#[derive(Debug)]
pub struct Validated(Vec<Instruction>);

impl Deref for Validated {
    type Target = [Instruction];

    fn deref(&self) -> &[Instruction] {
        &self.0
    }
}

/// One function's bytecode, and what the machine needs to know about it.
#[derive(Debug)]
pub struct Lowered {
    pub instructions: Validated,
    /// One for each instruction.
    pub points: Vec<ProgramPoint>,
    pub initializer_checks: Vec<InitializerCheck>,
    pub frame: FrameInfo,
}

impl Lowered {
    /// # Panics
    /// If the draft is invalid. That is a fault in lowering, which no program should cause.
    pub(super) fn validated(draft: Draft, runtime: &Runtime) -> Self {
        if let Err(fault) = validate(&draft, Surroundings::of(runtime)) {
            let method = runtime.types.method_path(draft.frame.method());
            panic!("the bytecode of {method} is invalid: {fault}");
        }
        Self {
            instructions: Validated(draft.instructions),
            points: draft.points,
            initializer_checks: draft.initializer_checks,
            frame: draft.frame,
        }
    }

    /// Gives each direct call the position of the code that it enters.
    pub fn set_entries(&mut self, entry_of: impl Fn(FunctionId) -> u32) {
        for instruction in &mut self.instructions.0 {
            if instruction.op == Op::Call {
                instruction
                    .update(|call: &mut operands::Call| call.entry = entry_of(call.function));
            }
        }
    }

    /// Roughly the bytes that it takes in the host.
    pub fn size(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.instructions[..])
            + size_of_val(&self.points[..])
            + size_of_val(&self.initializer_checks[..])
            + self.frame.table_bytes()
    }
}
