//! The dispatch loop. It never recurses, and sees no name, hash map or tagged value: for anything
//! rare it stops, and the machine takes over.
//!
//! `operations` says what each operation does, `threading` makes a handler of any run of them,
//! `sequences` lists the runs that get one, and `fusion` picks the handlers for a method.

mod environment;
mod fusion;
mod host_stack;
mod operations;
mod registers;
mod sequences;
mod spot;
mod tag_operations;
#[cfg(test)]
mod tests;
mod threading;

pub use environment::interpret;
pub use fusion::{alone, run_lengths, thread};
pub use threading::Threaded;

use crate::lower::bytecode::{Instruction, Op};
use registers::Registers;

/// Why the loop stopped. Except for lack of fuel, the current instruction is the cause and has not
/// been carried out.
#[derive(Clone, Copy, Debug)]
pub enum Exit {
    Slow,
    OutOfFuel,
    /// With its distance from `BASE`, which is what a handler has at hand.
    BadAddress(u64),
    IndexOutOfRange,
    Overflow,
    DivideByZero,
    StackOverflow,
}

pub enum Flow {
    Next,
    Jumped,
}

type Outcome = Result<Flow, Exit>;

const NEXT: Outcome = Ok(Flow::Next);

/// An operation as a type, so that handlers can be put together from several.
pub trait Operation {
    const OP: Op;

    fn execute(registers: &mut Registers, instruction: &Instruction) -> Outcome;
}

macro_rules! define_operations {
    ($($name:ident($registers:ident, $instruction:pat) $body:block)*) => {$(
        pub struct $name;

        impl super::Operation for $name {
            const OP: Op = Op::$name;

            #[inline(always)]
            fn execute($registers: &mut Registers, $instruction: &Instruction) -> Outcome $body
        }
    )*};
}

use define_operations;
