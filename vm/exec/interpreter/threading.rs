//! Handlers: functions that each carry out a run of operations, and then jump to the next
//! instruction's handler.
//!
//! As functions they keep the machine's registers in the processor's, and each compiles by itself,
//! which one `match` with thousands of arms would not. The jump is a call in tail position. Rust
//! does not promise to compile that as a jump, so it is made only where the build script knows that
//! it does; elsewhere each handler returns to a loop. Should the script be wrong, `host_stack`
//! bounds the depth.

use std::marker::PhantomData;

use super::host_stack;
use super::operations::Operation;
use super::outcome::{Exit, Flow, Stopped};
use super::registers::{Carried, Forwarded, Registers};
use super::state::{Environment, Pointers, Threaded, with_convention};
use crate::exec::thread::ReturnPoint;

/// Debug assertions keep a handler's last call from becoming a jump.
const MAKES_TAIL_CALLS: bool = cfg!(any(
    all(tail_calls = "known", not(debug_assertions)),
    tail_calls = "forced"
));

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

/// A run with one more operation, whose `FORWARDED` inputs are the result of the instruction before
/// it.
pub struct Then<Before, Last, const FORWARDED: Forwarded>(PhantomData<(Before, Last)>);

impl<Before: Run, Last: Operation, const FORWARDED: Forwarded> Run
    for Then<Before, Last, FORWARDED>
{
    #[inline(always)]
    fn execute(registers: &mut Registers) -> Result<Flow, Stopped> {
        match Before::execute(registers) {
            Ok(Flow::Next) => step::<Last>(registers, FORWARDED),
            ended => ended,
        }
    }
}

/// Carries out the current instruction. Debug builds keep this out of line, so that they compile
/// each operation and its checks once, and not in each of the thousands of handlers.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
fn step<O: Operation>(registers: &mut Registers, forwarded: Forwarded) -> Result<Flow, Stopped> {
    #[cfg(self_checks)]
    assert_eq!(registers.instruction().op, O::OP);
    registers.begin(forwarded);
    match O::execute(registers, registers.instruction()) {
        Ok(Flow::Next) => Ok(registers.fall_through()),
        Ok(Flow::Jumped) => Ok(Flow::Jumped),
        Err(exit) => Err(registers.stop(exit)),
    }
}

macro_rules! define_handler {
    ($convention:literal) => {
        /// # Safety
        /// The arguments must be as [`Registers::new`] requires, and `R` the operations of the
        /// instructions from `ip` on.
        pub unsafe extern $convention fn handler<R: Run>(
            ip: *const Threaded,
            fp: *mut u8,
            memory: *mut u8,
            environment: &mut Environment,
            rp: *mut ReturnPoint,
            double: f64,
            single: f32,
        ) {
            let pointers = Pointers { ip, fp, rp };
            // SAFETY: the caller, `Registers::dispatch`, has passed on its own registers.
            let mut registers = unsafe { Registers::new(pointers, memory, environment) };
            registers.carry(Carried { double, single });
            match R::execute(&mut registers) {
                Ok(Flow::Next) if MAKES_TAIL_CALLS => registers.dispatch(),
                Ok(Flow::Jumped) if MAKES_TAIL_CALLS && has_room(registers.environment) => {
                    registers.dispatch()
                }
                Ok(_) => registers.suspend(),
                Err(Stopped) => {}
            }
        }
    };
}

with_convention!(define_handler);

/// Runs handlers until one stops.
///
/// # Safety
/// `memory`, the environment and the pointers that are suspended in it must be as
/// [`Registers::new`] requires, and `code` the machine's.
#[inline(always)]
pub unsafe fn dispatch(environment: &mut Environment, memory: *mut u8, code: &[Threaded]) -> Exit {
    // Handlers that cannot jump to the next one return here with no reason to stop.
    loop {
        let pointers = environment.suspended;
        let index = (pointers.ip.addr() - code.as_ptr().addr()) / size_of::<Threaded>();
        // SAFETY: the pointers are either the caller's, or those that a handler has left.
        let mut registers = unsafe { Registers::new(pointers, memory, environment) };
        registers.restore_carried(&code[..index]);
        registers.dispatch();
        if let Some(exit) = environment.exit {
            return exit;
        }
    }
}

/// Whether the host's stack allows for more handlers that call and do not jump.
#[inline(always)]
fn has_room(environment: &Environment) -> bool {
    if host_stack::position() < environment.host_stack_floor {
        std::hint::cold_path();
        return false;
    }
    true
}
