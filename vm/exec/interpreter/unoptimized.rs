//! Dispatch in a build with no optimiser, such as a dependent crate's plain `cargo test`.
//!
//! Superinstructions would save little there, and be slow both to compile and to choose. So an
//! instruction's handler is just its operation, and one loop calls each with the same `Registers`.

use super::operations::{Operation, all};
use super::outcome::{Exit, Flow, Outcome};
use super::registers::Registers;
use super::state::{Environment, Threaded};
use crate::lower::Lowered;
use crate::lower::bytecode::{Instruction, Op, with_every_op};

type Handler = fn(&mut Registers, &Instruction) -> Outcome;

macro_rules! define_handlers {
    (
        handled { $($(#[$_handled_doc:meta])* $handled:ident: $_handled_row:ident;)* }
        slow $_slow:tt
    ) => {
        /// By `Op`.
        static HANDLERS: [Handler; Op::COUNT] = {
            let mut handlers: [Handler; _] = [|_, _| Err(Exit::Slow); _];
            $(handlers[Op::$handled as usize] = all::$handled::execute;)*
            handlers
        };
    };
}

with_every_op!(define_handlers);

/// Unless the instruction comes from lowered code, it must touch no slot that the one that it
/// replaces did not.
pub fn alone(instruction: Instruction) -> Threaded {
    Threaded { instruction }
}

pub fn followed_by(instruction: Instruction, _next: Op) -> Threaded {
    alone(instruction)
}

/// This build never fuses.
pub fn thread(code: &Lowered, _fuses: bool) -> impl Iterator<Item = Threaded> {
    code.instructions.iter().copied().map(alone)
}

/// How many instructions one dispatch executes from each.
pub fn run_lengths(code: &Lowered, _fuses: bool) -> Vec<usize> {
    vec![1; code.instructions.len()]
}

/// Runs handlers until one stops.
///
/// # Safety
/// `memory`, the environment and the pointers that are suspended in it must be as
/// [`Registers::new`] requires.
pub unsafe fn dispatch(environment: &mut Environment, memory: *mut u8, _: &[Threaded]) -> Exit {
    // SAFETY: the caller vouches for all three.
    let mut registers = unsafe { Registers::new(environment.suspended, memory, environment) };
    loop {
        let instruction = registers.instruction();
        match HANDLERS[instruction.op as usize](&mut registers, instruction) {
            Ok(Flow::Next) => registers.fall_through(),
            Ok(Flow::Jumped) => {}
            Err(exit) => {
                registers.suspend();
                return exit;
            }
        }
    }
}
