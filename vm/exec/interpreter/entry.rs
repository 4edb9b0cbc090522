//! Enters the loop with a thread's state, and stores that back when the loop stops.

use super::bounds::{Bounds, Regions};
use super::forecasts::Forecasts;
#[cfg(optimized)]
use super::host_stack;
use super::outcome::Exit;
use super::registers::BYTES_PER_STARTS_WORD;
use super::state::{Calculator, Environment, Pointers, Threaded};
#[cfg(optimized)]
use super::threading::dispatch;
#[cfg(not(optimized))]
use super::unoptimized::dispatch;
use crate::check::Checker;
use crate::exec::debugging::Stepping;
use crate::exec::meter::Meter;
use crate::exec::pc::Pc;
use crate::exec::thread::ReturnPoint;
use crate::heap::{Bump, Heap};
use crate::memory::{Address, BASE, MAX_FRAME, Map, Memory, NEAR};

/// Where a thread is, which the loop reads and updates.
pub struct Position<'m> {
    pub pc: &'m mut Pc,
    pub fp: &'m mut Address,
    /// How many return points are in use. There is at least one.
    pub depth: &'m mut usize,
}

/// What the loop needs of the machine.
///
/// The loop trusts the machine in this: `position`, each return point in use, each entry of a call
/// and each answer in a row of virtual methods lead to an instruction of `code`, and their frames
/// start in the stack, at or below `stack_limit`. The self-checks assert it wherever it is relied
/// on.
pub struct Parts<'m> {
    pub memory: &'m mut Memory,
    pub heap: &'m mut Heap,
    /// Every allocation then stops the loop, so that the machine can see it.
    pub stops_at_allocations: bool,
    pub code: &'m [Threaded],
    /// The dispatch table.
    pub rows: &'m [Vec<u32>],
    /// By function.
    pub entries: &'m [Pc],
    pub calculations: &'m [Calculator],
    pub forecasts: &'m mut Forecasts,
    pub position: Position<'m>,
    /// With room for one for each 8 bytes of stack up to `stack_limit`.
    pub return_points: &'m mut [ReturnPoint],
    /// What the frames of return points count from.
    pub stack_start: Address,
    /// The highest address at which a frame may start.
    pub stack_limit: Address,
    /// The values with which the machine has entered an exception handler.
    pub received: [u64; 2],
    pub stepping: Stepping,
    pub checker: Option<&'m mut Checker>,
    pub meter: &'m mut Meter,
    pub fuel: &'m mut i64,
}

/// Runs the code until it stops.
#[inline(always)]
pub fn run(parts: Parts) -> Exit {
    let map = &parts.memory.map;
    if cfg!(self_checks) {
        assert_layout(map, parts.stack_limit);
    }
    let small = map.small;
    let first_starts_word = (small.start - BASE) as usize / BYTES_PER_STARTS_WORD;
    let (memory, size) = parts.memory.host_range();
    let host = |address: Address| memory.wrapping_add((address - BASE) as usize);
    let heap = parts.heap.fast_paths();
    let regions = Regions {
        memory: Bounds::new(memory, size + 2 * NEAR),
        stack: Bounds::new(
            host(parts.stack_start),
            parts.stack_limit + MAX_FRAME - parts.stack_start,
        ),
        code: Bounds::of(parts.code),
        return_points: Bounds::of(parts.return_points),
        object_starts: Bounds::of(heap.starts),
        cards: Bounds::of(heap.cards),
        clusters: Bounds::of(heap.clusters),
    };
    let code = parts.code.as_ptr();
    let return_points = parts.return_points.as_mut_ptr();
    let position = parts.position;
    let mut environment = Environment {
        size,
        fuel: *parts.fuel,
        code: code.cast(),
        stack_start: host(parts.stack_start),
        stack_limit: host(parts.stack_limit),
        #[cfg(optimized)]
        host_stack_floor: host_stack::floor(),
        #[cfg(optimized)]
        latest_round: Default::default(),
        bump: if parts.stops_at_allocations {
            Bump::default()
        } else {
            *heap.bump
        },
        starts: heap.starts.as_mut_ptr().wrapping_sub(first_starts_word),
        cards: heap.cards.as_mut_ptr(),
        clusters: heap.clusters.as_mut_ptr(),
        headers: heap.headers,
        rows: parts.rows,
        entries: parts.entries,
        calculations: parts.calculations,
        forecasts: parts.forecasts,
        received: parts.received,
        steps_below: match parts.stepping {
            Stepping::Off => 0,
            Stepping::NextInstruction => usize::MAX,
            Stepping::Below(depth) => return_points.wrapping_add(depth).addr(),
        },
        checker: parts.checker,
        watched: None,
        small,
        shapes: heap.shapes,
        meter: parts.meter,
        suspended: Pointers {
            ip: code.wrapping_add(position.pc.index()),
            fp: host(*position.fp),
            rp: return_points.wrapping_add(*position.depth),
        },
        #[cfg(optimized)]
        exit: None,
        regions,
    };

    // SAFETY: `Parts` vouches for the machine's position. `memory` and the environment were made
    // above from the same parts, which stay borrowed until the loop has stopped.
    let exit = unsafe { dispatch(&mut environment, memory, parts.code) };

    let Pointers { ip, fp, rp } = environment.suspended;
    *position.pc = Pc((ip.addr() - code.addr()) as u32);
    *position.fp = BASE + (fp.addr() - memory.addr()) as u64;
    *position.depth = (rp.addr() - return_points.addr()) / size_of::<ReturnPoint>();
    *parts.fuel = environment.fuel;
    if !parts.stops_at_allocations {
        *heap.bump = environment.bump;
    }
    exit
}

/// What `registers` relies on in the map of the address space.
fn assert_layout(map: &Map, stack_limit: Address) {
    assert!(
        stack_limit + 2 * MAX_FRAME <= map.all().end,
        "the highest frame, or a struct that is returned to it, may leave guest memory"
    );
    assert!(
        u32::try_from(map.frozen.end - BASE).is_ok(),
        "frozen objects are out of reach of 32-bit offsets"
    );
}
