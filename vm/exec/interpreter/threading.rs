//! Handlers: functions that each carry out a run of operations, and then jump to the next
//! instruction's handler.
//!
//! As functions they keep the machine's registers in the processor's, and each compiles by itself,
//! which one `match` with thousands of arms would not. The jump is a call in tail position. Rust
//! does not promise to compile that as a jump, so it is made only where the build script knows that
//! it does; elsewhere each handler returns to a loop. Should the script be wrong, `host_stack`
//! bounds the depth.

use std::marker::PhantomData;

use super::environment::Environment;
use super::registers::{Carried, Link, Registers, Stopped};
use super::{Flow, Operation, host_stack};
use crate::exec::stack::Record;
use crate::lower::bytecode::{INSTRUCTION_SIZE, Instruction};

/// Debug assertions keep a handler's last call from becoming a jump.
const MAKES_TAIL_CALLS: bool = cfg!(any(
    all(tail_calls = "known", not(debug_assertions)),
    tail_calls = "forced"
));

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Threaded {
    /// For the run that starts here.
    pub(super) handler: Handler,
    pub instruction: Instruction,
}

const _: () = assert!(size_of::<Threaded>() == INSTRUCTION_SIZE as usize);

/// Some operations, for consecutive instructions.
pub trait Run {
    fn execute(registers: &mut Registers) -> Result<Flow, Stopped>;
}

impl Run for () {
    #[inline(always)]
    fn execute(_: &mut Registers) -> Result<Flow, Stopped> {
        Ok(Flow::Next)
    }
}

/// A run with one more operation, whose operand `LINK` is the result of the instruction before it.
pub struct Then<Before, Last, const LINK: Link>(PhantomData<(Before, Last)>);

impl<Before: Run, Last: Operation, const LINK: Link> Run for Then<Before, Last, LINK> {
    #[inline(always)]
    fn execute(registers: &mut Registers) -> Result<Flow, Stopped> {
        let Flow::Next = Before::execute(registers)? else {
            return Ok(Flow::Jumped);
        };
        registers.begin(LINK);
        match Last::execute(registers, registers.instruction()) {
            Ok(Flow::Next) => Ok(registers.fall_through()),
            Ok(Flow::Jumped) => Ok(Flow::Jumped),
            Err(exit) => Err(registers.stop(exit)),
        }
    }
}

macro_rules! define_handler {
    ($convention:literal) => {
        /// Takes the fields of [`Registers`] one by one, so that each is passed in a register.
        pub type Handler =
            unsafe extern $convention fn(*const Threaded, *mut u8, *mut u8, &mut Environment, *mut Record, f64, f32);

        /// # Safety
        /// The arguments are registers as [`Registers`] describes them, and `R` is what the
        /// instructions at `ip` name.
        pub unsafe extern $convention fn handler<R: Run>(
            ip: *const Threaded,
            fp: *mut u8,
            memory: *mut u8,
            environment: &mut Environment,
            rp: *mut Record,
            double: f64,
            single: f32,
        ) {
            let mut registers = Registers::new(ip, fp, memory, environment, rp, Carried { double, single });
            match R::execute(&mut registers) {
                Ok(Flow::Next) if MAKES_TAIL_CALLS => registers.dispatch(),
                Ok(Flow::Jumped) if MAKES_TAIL_CALLS && has_room(registers.environment) => registers.dispatch(),
                Ok(_) => registers.suspend(),
                Err(Stopped) => {}
            }
        }
    };
}

// Windows' own convention has too few registers for the arguments.
#[cfg(target_arch = "x86_64")]
define_handler!("sysv64-unwind");
#[cfg(not(target_arch = "x86_64"))]
define_handler!("Rust");

#[inline(always)]
fn has_room(environment: &Environment) -> bool {
    if host_stack::position() < environment.host_stack_floor {
        std::hint::cold_path();
        return false;
    }
    true
}
