//! Hands the machine's parts to the loop.

use super::{Exit, Parts, Position, run};
use crate::exec::Machine;

/// Runs the machine's code until it stops.
pub fn interpret(machine: &mut Machine) -> Exit {
    let stack_limit = machine.stack.limit();
    run(Parts {
        stops_at_allocations: machine.sees_allocations || machine.observers.watches_allocations(),
        memory: &mut machine.runtime.memory,
        heap: &mut machine.runtime.heap,
        code: &machine.code.threaded,
        rows: &machine.code.rows,
        entries: &machine.code.entries,
        position: Position {
            pc: &mut machine.stack.pc,
            fp: &mut machine.stack.fp,
            depth: &mut machine.stack.depth,
        },
        return_points: &mut machine.stack.records,
        stack_limit,
        received: machine.received,
        stepping: machine.debugging.stepping(),
        checker: machine.checker.as_deref_mut(),
        fuel: &mut machine.limits.fuel,
    })
}
