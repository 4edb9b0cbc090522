//! Lends the machine's parts to the interpreter.

use crate::exec::interpreter::{self, Exit, Parts, Position};
use crate::exec::machine::Machine;

impl Machine {
    /// Runs the thread's code until the interpreter stops.
    pub(super) fn interpret(&mut self) -> Exit {
        let stack = self.thread.stack.open();
        interpreter::run(Parts {
            memory: &mut self.runtime.memory,
            heap: &mut self.runtime.heap,
            stops_at_allocations: self.observers.watches_allocations(),
            code: self.linker.code.threaded(),
            rows: self.linker.dispatch_table.rows(),
            entries: self.linker.code.entries(),
            calculations: self.linker.code.calculations(),
            forecasts: &mut self.forecasts,
            position: Position {
                pc: stack.pc,
                fp: stack.fp,
                depth: stack.depth,
            },
            return_points: stack.return_points,
            stack_start: stack.start,
            stack_limit: stack.limit,
            received: self.thread.received,
            stepping: self.debugging.stepping_of(self.scheduler.current()),
            checker: self.checking.checker_mut(),
            meter: &mut self.meter,
            fuel: &mut self.limits.fuel,
        })
    }
}
