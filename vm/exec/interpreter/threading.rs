//! Handlers: functions that each carry out a run of operations, and then jump to the next
//! instruction's handler.
//!
//! As functions they keep the machine's registers in the processor's, and each compiles by itself,
//! which one `match` with thousands of arms would not. The jump is a call in tail position. Rust
//! does not promise to compile that as a jump, so it is made only where the build script knows that
//! it does; elsewhere each handler returns to a loop. Should the script be wrong, `host_stack`
//! bounds the depth.

use std::marker::PhantomData;

use super::operations::Operation;
use super::outcome::{Exit, Flow, Stopped};
use super::registers::{Carried, Forwarded, NONE_FORWARDED, Registers};
use super::state::{Environment, Pointers, Spare, Threaded, with_convention};
use crate::exec::thread::ReturnPoint;
use crate::lower::bytecode::Instruction;

/// Debug assertions keep a handler's last call from becoming a jump.
const MAKES_TAIL_CALLS: bool = cfg!(any(
    all(tail_calls = "known", not(debug_assertions)),
    tail_calls = "forced"
));

/// The most instructions in a run.
pub const MAX_LENGTH: usize = 5;

/// Copies of a loop's instructions. No store can change these, so their operands stay in registers.
pub type Copies = [Instruction; MAX_LENGTH];

/// Some operations, for consecutive instructions.
pub trait Run {
    const LENGTH: usize;

    /// `next` is what is forwarded to the instruction after these, if that is in the same run.
    fn execute(
        registers: &mut Registers,
        copies: Option<&Copies>,
        next: Forwarded,
    ) -> Result<Flow, Stopped>;
}

impl Run for () {
    const LENGTH: usize = 0;

    #[inline(always)]
    fn execute(_: &mut Registers, _: Option<&Copies>, _: Forwarded) -> Result<Flow, Stopped> {
        Ok(Flow::Next)
    }
}

/// A run whose last instruction branches to its first, and which goes round with no dispatch.
pub struct Loop<Round>(PhantomData<Round>);

impl<Round: Run> Run for Loop<Round> {
    const LENGTH: usize = Round::LENGTH;

    #[inline(always)]
    fn execute(
        registers: &mut Registers,
        _: Option<&Copies>,
        _: Forwarded,
    ) -> Result<Flow, Stopped> {
        let last = Round::LENGTH as isize - 1;
        // Written out, since a call that is not inlined would cost the handler its tail call.
        let copies = [
            registers.instruction_at(0),
            registers.instruction_at(last.min(1)),
            registers.instruction_at(last.min(2)),
            registers.instruction_at(last.min(3)),
            registers.instruction_at(last.min(4)),
        ];
        // The first round stands apart, so that the others have what it has located.
        registers.begin_round(last);
        match Round::execute(registers, Some(&copies), NONE_FORWARDED) {
            Ok(Flow::Jumped) if registers.has_closed_loop() => {}
            ended => return ended,
        }
        loop {
            registers.begin_round(last);
            match Round::execute(registers, Some(&copies), NONE_FORWARDED) {
                Ok(Flow::Jumped) if registers.has_closed_loop() => {}
                ended => return ended,
            }
        }
    }
}

/// A run whose last instruction closes a loop that starts before it.
pub struct LoopEnd<End>(PhantomData<End>);

impl<End: Run> Run for LoopEnd<End> {
    const LENGTH: usize = End::LENGTH;

    #[inline(always)]
    fn execute(
        registers: &mut Registers,
        _: Option<&Copies>,
        _: Forwarded,
    ) -> Result<Flow, Stopped> {
        registers.expect_jump_back(End::LENGTH as isize - 1);
        End::execute(registers, None, NONE_FORWARDED)
    }
}

/// A run with one more operation, whose `FORWARDED` inputs are the result of the instruction before
/// it.
pub struct Then<Before, Last, const FORWARDED: Forwarded>(PhantomData<(Before, Last)>);

impl<Before: Run, Last: Operation, const FORWARDED: Forwarded> Run
    for Then<Before, Last, FORWARDED>
{
    const LENGTH: usize = Before::LENGTH + 1;

    #[inline(always)]
    fn execute(
        registers: &mut Registers,
        copies: Option<&Copies>,
        next: Forwarded,
    ) -> Result<Flow, Stopped> {
        match Before::execute(registers, copies, FORWARDED) {
            Ok(Flow::Next) => {
                let instruction = match copies {
                    Some(copies) => &copies[Before::LENGTH],
                    None => registers.instruction(),
                };
                step::<Last>(registers, instruction, FORWARDED, next)
            }
            ended => ended,
        }
    }
}

/// Carries out the current instruction. Debug builds keep this out of line, so that they compile
/// each operation and its checks once, and not in each of the thousands of handlers.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline(always))]
fn step<O: Operation>(
    registers: &mut Registers,
    instruction: &Instruction,
    forwarded: Forwarded,
    next: Forwarded,
) -> Result<Flow, Stopped> {
    #[cfg(self_checks)]
    assert_eq!(registers.instruction().op, O::OP);
    registers.begin(forwarded, next);
    match O::execute(registers, instruction) {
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
            _: Spare,
            environment: &mut Environment,
            rp: *mut ReturnPoint,
            double: f64,
            single: f32,
        ) {
            let pointers = Pointers { ip, fp, rp };
            // SAFETY: the caller, `Registers::dispatch`, has passed on its own registers.
            let mut registers = unsafe { Registers::new(pointers, memory, environment) };
            registers.carry(Carried { double, single });
            match R::execute(&mut registers, None, NONE_FORWARDED) {
                Ok(Flow::Next) if MAKES_TAIL_CALLS => registers.dispatch(),
                Ok(Flow::Jumped) if MAKES_TAIL_CALLS => registers.dispatch_if_room(),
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
