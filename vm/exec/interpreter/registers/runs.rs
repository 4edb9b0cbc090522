//! What only an optimised build's handlers need: results that skip the frame, the jump to the next
//! handler, and shapes that steer the optimiser.

use super::progress::{Carried, Forwarded, ResultPlace, SAME_BASE, USED_UP, forwarded};
use super::{HostPointer, Registers};
use crate::exec::interpreter::host_stack;
use crate::exec::interpreter::outcome::{Exit, Flow, NEXT, Outcome, Stopped};
use crate::exec::interpreter::state::{
    Environment, LoopRound, Pointers, Spare, Threaded, with_convention,
};
use crate::exec::thread::ReturnPoint;
use crate::lower::bytecode::{Bits, Encoded, Instruction, Precision, Slot};

/// Keeps the compiler from merging this path with a similar one, which would cost the hot path
/// registers.
#[inline(always)]
fn keep_apart() {
    std::hint::black_box(());
}

macro_rules! define_suspend_at {
    ($convention:literal) => {
        /// All handlers share this, and it takes its arguments where they have them. So none has
        /// to keep the address of each of its instructions ready for a fault.
        #[cold]
        #[inline(never)]
        extern $convention fn suspend_at(
            start: *const Threaded,
            fp: *mut u8,
            position: isize,
            _: Spare,
            environment: &mut Environment,
            rp: *mut ReturnPoint,
        ) {
            let ip = start.wrapping_offset(position);
            environment.suspended = Pointers { ip, fp, rp };
        }
    };
}

with_convention!(define_suspend_at);

impl<'m> Registers<'_, 'm> {
    /// Takes what the previous handler has passed on.
    #[inline(always)]
    pub fn carry(&mut self, carried: Carried) {
        self.run.carried = carried;
    }

    /// Whatever is carried is in the frame too, so the loop can be entered at any instruction.
    /// `before` is the code up to the current one.
    pub fn restore_carried(&mut self, before: &[Threaded]) {
        if self.instruction().is_carried_into
            && let Some(previous) = before.last()
        {
            let bits = self.slot(previous.instruction.destination()).read(0);
            self.run.carried = Carried {
                double: Bits::from_slot(bits),
                single: Bits::from_slot(bits),
            };
        }
    }

    /// Goes to the current instruction's handler.
    #[inline(always)]
    pub fn dispatch(self) {
        #[cfg(self_checks)]
        self.assert_at_instruction();
        // SAFETY: `ip` is at an instruction, as `new` requires and every jump preserves, and
        // `fusion` chose the handler beside it for the instructions from there on.
        unsafe {
            ((*self.ip).handler)(
                self.ip,
                self.fp,
                self.memory,
                Spare::uninit(),
                self.environment,
                self.rp,
                self.run.carried.double,
                self.run.carried.single,
            )
        }
    }

    /// Goes back to the loop instead, if the host's stack allows for no more handlers that call
    /// and do not jump.
    #[inline(always)]
    pub fn dispatch_if_room(mut self) {
        if host_stack::position() < self.environment.host_stack_floor {
            std::hint::cold_path();
            self.suspend();
            keep_apart();
        } else {
            self.dispatch();
        }
    }

    #[cfg(self_checks)]
    #[inline(never)]
    fn assert_at_instruction(&self) {
        self.environment.regions.code.assert_item(self.ip);
    }

    #[inline(always)]
    pub fn stop(&mut self, exit: Exit) -> Stopped {
        std::hint::cold_path();
        if matches!(exit, Exit::Slow) {
            self.store_used_up_result();
        }
        let mut note = |exit: Exit| {
            self.environment.exit = Some(exit);
            keep_apart();
        };
        // Separate paths, so that the hot path need not prepare a reason that they would share.
        match exit {
            Exit::BadAddress(offset) => note(Exit::BadAddress(offset)),
            Exit::IndexOutOfRange => note(Exit::IndexOutOfRange),
            Exit::OutOfFuel => note(Exit::OutOfFuel),
            other => note(other),
        }
        // A jump that finds no fuel has left the run.
        let (start, position) = match exit {
            Exit::OutOfFuel => (self.ip, 0),
            _ => (self.run.start, self.run.position),
        };
        suspend_at(
            start,
            self.fp,
            position,
            Spare::uninit(),
            self.environment,
            self.rp,
        );
        Stopped
    }

    /// The machine takes an instruction's inputs from the frame.
    #[inline(always)]
    fn store_used_up_result(&mut self) {
        if self.run.forwarded & USED_UP != 0
            && let ResultPlace::Given(bits) = self.run.previous_result
        {
            let result = self.instruction_at(-1).destination();
            self.slot(result).write(0, bits);
        }
    }

    /// `distance` must lead to an instruction of the current run.
    #[inline(always)]
    pub fn instruction_at(&self, distance: isize) -> Instruction {
        let threaded = self.ip.wrapping_offset(distance);
        #[cfg(self_checks)]
        self.environment.regions.code.assert_item(threaded);
        // SAFETY: `fusion` gives a run's handler only to the first of so many instructions.
        unsafe { (*threaded).instruction }
    }

    /// Comes before a run whose last instruction closes a loop.
    #[inline(always)]
    pub fn expect_jump_back(&mut self, branch: isize) {
        self.run.foreseen_branch = Some(branch);
    }

    /// Comes before each round of a run that is a whole loop.
    #[inline(always)]
    pub fn begin_round(&mut self, closing_branch: isize) {
        self.run.position = 0;
        self.run.closing_branch = Some(closing_branch);
    }

    #[inline(always)]
    pub fn has_closed_loop(&self) -> bool {
        self.run.closing_branch == Some(self.run.position)
    }

    /// Comes before each operation of a run.
    #[inline(always)]
    pub fn begin(&mut self, forwarded: Forwarded, next_forwarded: Forwarded) {
        self.run.forwarded = forwarded;
        self.run.is_result_used_up = next_forwarded & USED_UP != 0;
        self.run.previous_result = self.run.current_result;
        self.run.current_result = ResultPlace::InFrame;
    }

    /// An input of the current operation.
    #[inline(always)]
    pub fn read<T: Bits>(&self, input: Encoded<Slot>) -> T {
        let is_forwarded = self.run.forwarded & forwarded(input.position()) != 0;
        let bits = match (is_forwarded, self.run.previous_result, T::PRECISION) {
            (true, ResultPlace::Given(bits), _) => bits,
            (true, ResultPlace::Carried, Some(Precision::Double)) => {
                self.run.carried.double.to_slot()
            }
            (true, ResultPlace::Carried, Some(Precision::Single)) => {
                self.run.carried.single.to_slot()
            }
            _ => self.part(input).read(0),
        };
        T::from_slot(bits)
    }

    /// Where the current operation's first input leads.
    #[inline(always)]
    pub fn locate_base(&mut self, base: Encoded<Slot>) -> Result<HostPointer<'m>, Exit> {
        if self.run.forwarded & SAME_BASE != 0
            && let Some(located) = self.run.first_base
        {
            return Ok(located);
        }
        let located = self.locate(self.read(base))?;
        if self.run.position == 0 {
            self.run.first_base = Some(located);
        }
        Ok(located)
    }

    /// An input that must be loaded whether or not it comes to be used.
    #[inline(always)]
    pub fn read_at_once(&self, input: Encoded<Slot>) -> u64 {
        if self.run.forwarded & forwarded(input.position()) != 0 {
            self.read(input)
        } else {
            self.part(input).read_at_once()
        }
    }

    /// Ends an operation with its result.
    #[inline(always)]
    pub fn give<T: Bits>(&mut self, result: Encoded<Slot>, value: T) -> Outcome {
        let bits = value.to_slot();
        if !self.run.is_result_used_up {
            self.part(result).write(0, bits);
        }
        self.run.current_result = ResultPlace::Given(bits);
        match T::PRECISION {
            Some(Precision::Double) => self.run.carried.double = Bits::from_slot(bits),
            Some(Precision::Single) => self.run.carried.single = Bits::from_slot(bits),
            None => {}
        }
        NEXT
    }

    /// Comes after each operation that has not jumped.
    #[inline(always)]
    pub fn fall_through(&mut self) -> Flow {
        self.ip = self.ip.wrapping_add(1);
        self.run.position += 1;
        Flow::Next
    }

    /// Jumps to the current instruction's target, which it must have.
    #[inline(always)]
    pub fn jump_if(&mut self, is_taken: bool) -> Outcome {
        #[cfg(self_checks)]
        assert!(self.instruction().distance().is_some());
        if self.has_closed_loop() {
            if !is_taken {
                return NEXT;
            }
            self.ip = self.ip.wrapping_offset(-self.run.position);
            return self.land();
        }
        if self.run.foreseen_branch == Some(self.run.position) {
            return self.jump_back_if(is_taken);
        }
        // Volatile keeps the load before the branch, where it is done by the time a misprediction
        // is put right.
        // SAFETY: the pointer comes from a reference.
        let bits = unsafe { std::ptr::read_volatile(self.instruction().distance_bits()) };
        if !is_taken {
            return NEXT;
        }
        self.ip = self.ip.wrapping_byte_offset(bits as i32 as isize);
        self.land()
    }

    /// Takes the target from the previous round if this run has ended that too. Otherwise no round
    /// could start before the one before it had loaded the distance of each of its jumps.
    #[inline(always)]
    fn jump_back_if(&mut self, is_taken: bool) -> Outcome {
        if !is_taken {
            std::hint::cold_path();
            return NEXT;
        }
        if self.environment.latest_round.end != self.run.start {
            std::hint::cold_path();
            let distance = *self.instruction().distance_bits() as i32 as isize;
            self.environment.latest_round = LoopRound {
                end: self.run.start,
                head: self.ip.wrapping_byte_offset(distance),
            };
        }
        self.ip = self.environment.latest_round.head;
        self.land()
    }
}
