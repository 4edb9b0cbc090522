//! Goes back and forth between the interpreter and the machine, until the host must know something.

use crate::exec::event::{Event, Outcome};
use crate::exec::interpreter::Exit;
use crate::exec::machine::Machine;
use crate::exec::native::NativeTable;
use crate::exec::trap::{Fatal, Trap};
use crate::memory::{BASE, BadAddress};
use crate::types::ExceptionKind;

impl Machine {
    /// Runs until something is worth a pause. All output has then been written.
    ///
    /// The code remembers natives by their numbers, so every run of a machine takes the same table.
    pub fn run(&mut self, natives: &NativeTable) -> Result<Event, Box<Fatal>> {
        self.debugging.viewed = None;
        let result = self.run_to_event(natives);
        let flushed = self.process.console.flush();
        let fatal = match (result, flushed) {
            (Ok(event), Ok(())) => return Ok(event),
            (Ok(_), Err(error)) => Fatal::from(error),
            (Err(fatal), _) => *fatal,
        };
        Err(Box::new(self.located(fatal)))
    }

    fn run_to_event(&mut self, natives: &NativeTable) -> Result<Event, Box<Fatal>> {
        let mut outcome = self.leave_pause();
        loop {
            outcome = match outcome {
                Ok(None) | Err(Trap::Retry) => self.advance(natives),
                Err(Trap::Throw {
                    kind,
                    message,
                    advice,
                }) => self.raise(kind, message, advice),
                Ok(Some(event)) => return Ok(event),
                Err(Trap::Exit(code)) => return Ok(Event::Exited(code)),
                Err(Trap::Fatal(fatal)) => return Err(fatal),
            };
        }
    }

    /// Does what the latest pause put off.
    fn leave_pause(&mut self) -> Outcome {
        if self.thread.is_paused_at_step {
            self.thread.is_paused_at_step = false;
            self.thread.stack.go_to_next_instruction();
        }
        let depth = self.thread.stack.depth();
        match self.thread.exceptions.take_paused(depth) {
            Some(search) => self.search_for_handler(search),
            None => Ok(None),
        }
    }

    /// Runs instructions until one has an outcome other than the usual, or the fuel runs out.
    fn advance(&mut self, natives: &NativeTable) -> Outcome {
        loop {
            match self.interpret() {
                Exit::Slow => self.limits.charge_slow_step(),
                Exit::OutOfFuel => {
                    self.poll()?;
                    self.end_turn_if_over()?;
                    return Ok(None);
                }
                Exit::BadAddress(offset) => return Err(BadAddress(BASE + offset).into()),
                Exit::IndexOutOfRange => {
                    return Err(Trap::exception(ExceptionKind::IndexOutOfRange));
                }
                Exit::Overflow => return Err(Trap::exception(ExceptionKind::Overflow)),
                Exit::DivideByZero => return Err(Trap::exception(ExceptionKind::DivideByZero)),
                Exit::StackOverflow => return Err(self.stack_overflow()),
            }
            // The usual outcome is matched where it lies. Moving it first would double the cost of
            // calling a native.
            match self.slow_instruction(natives) {
                Ok(None) if !self.runtime.types.allowance.is_spent() => {}
                outcome => {
                    if self.runtime.types.allowance.is_spent() {
                        self.require_allowance()?;
                    }
                    return outcome;
                }
            }
        }
    }
}
