//! Enters the loop with the machine's state, and stores that back when the loop stops.

use super::registers::{Carried, Registers};
use super::threading::Threaded;
use super::{Exit, host_stack};
use crate::check::Checker;
use crate::exec::code::Pc;
use crate::exec::stack::Record;
use crate::exec::{Machine, Stepping};
use crate::heap::Bump;
use crate::memory::{Address, BASE};

/// What has no register of its own, so that handlers have enough of them to work with.
pub struct Environment<'m> {
    /// Of guest memory.
    pub size: u64,
    /// Jumps and calls that are left before the loop must stop, for the clock's sake.
    pub fuel: i64,
    pub code: *const u8,
    pub stack_limit: *mut u8,
    pub host_stack_floor: usize,
    pub bump: Bump,
    /// Where the word for `BASE` would be.
    pub starts: *mut u64,
    pub cards: *mut u8,
    pub clusters: *mut u8,
    pub rows: &'m [Vec<u32>],
    pub entries: &'m [Pc],
    pub received: [u64; 2],
    /// A `Step` pauses while the next record's address is less than this.
    pub steps_below: usize,
    pub checker: Option<&'m mut Checker>,
    /// The registers, while no handler has them.
    pub suspended: (*const Threaded, *mut u8, *mut Record),
    pub exit: Option<Exit>,
}

/// Runs the machine's code until it stops.
pub fn interpret(machine: &mut Machine) -> Exit {
    let sees_allocations = machine.sees_allocations || machine.observers.watches_allocations();
    let Machine {
        runtime,
        code,
        stack,
        checker,
        ..
    } = machine;
    let (memory, size) = runtime.memory.host_range();
    let host = |address: Address| memory.wrapping_add((address - BASE) as usize);
    let first_word = ((runtime.memory.map.small.start - BASE) >> 9) as usize;
    let heap = runtime.heap.fast_paths();
    let start = code.threaded.as_ptr();
    let records = stack.records.as_mut_ptr();
    let mut environment = Environment {
        size,
        code: start.cast(),
        stack_limit: host(stack.limit()),
        host_stack_floor: 0,
        // With no room, every allocation goes the slow way, where it can be seen.
        bump: if sees_allocations {
            Bump::default()
        } else {
            *heap.bump
        },
        starts: heap.starts.as_mut_ptr().wrapping_sub(first_word),
        cards: heap.cards.as_mut_ptr(),
        clusters: heap.clusters.as_mut_ptr(),
        rows: &code.rows,
        entries: &code.entries,
        received: machine.received,
        steps_below: match machine.debugging.stepping() {
            Stepping::Off => 0,
            Stepping::NextInstruction => usize::MAX,
            Stepping::Below(depth) => records.wrapping_add(depth).addr(),
        },
        checker: checker.as_deref_mut(),
        suspended: (
            start.wrapping_add(stack.pc.index()),
            host(stack.fp),
            records.wrapping_add(stack.depth),
        ),
        fuel: machine.limits.fuel,
        exit: None,
    };
    let exit = drive(&mut environment, memory, &code.threaded);
    let (ip, fp, rp) = environment.suspended;
    (stack.pc, stack.fp) = (
        Pc((ip.addr() - start.addr()) as u32),
        BASE + (fp.addr() - memory.addr()) as u64,
    );
    (stack.depth, machine.limits.fuel) = (
        (rp.addr() - records.addr()) / size_of::<Record>(),
        environment.fuel,
    );
    if !sees_allocations {
        *heap.bump = environment.bump;
    }
    exit
}

/// Enters the handlers, and does so again for as long as they return with no reason to stop.
#[inline(always)]
pub(super) fn drive(environment: &mut Environment, memory: *mut u8, code: &[Threaded]) -> Exit {
    environment.host_stack_floor = host_stack::floor();
    loop {
        let (ip, fp, rp) = environment.suspended;
        let mut registers = Registers::new(
            ip,
            fp,
            memory,
            environment,
            rp,
            Carried {
                double: 0.0,
                single: 0.0,
            },
        );
        registers
            .restore_carried(&code[..(ip.addr() - code.as_ptr().addr()) / size_of::<Threaded>()]);
        registers.dispatch();
        if let Some(exit) = environment.exit {
            return exit;
        }
    }
}
