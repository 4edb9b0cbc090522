//! What one handler hands to the next: the code that they follow, and their environment.

use super::bounds::Regions;
use super::forecasts::Forecasts;
#[cfg(optimized)]
use super::outcome::Exit;
use crate::check::{Checker, SharedUse};
use crate::exec::meter::Meter;
use crate::exec::pc::Pc;
use crate::exec::thread::ReturnPoint;
use crate::heap::{Bump, Headers, Shapes};
use crate::lower::bytecode::{INSTRUCTION_SIZE, Instruction};
use crate::memory::Extent;

/// An instruction, with the handler for the run that starts at it if the build has runs.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Threaded {
    #[cfg(optimized)]
    pub(super) handler: Handler,
    pub instruction: Instruction,
}

const _: () = assert!(size_of::<Threaded>() == INSTRUCTION_SIZE as usize);

/// Hands the macro `$next` the calling convention of handlers.
#[cfg(optimized)]
macro_rules! with_convention {
    ($next:ident) => {
        // Windows' own convention has too few registers for the arguments.
        #[cfg(target_arch = "x86_64")]
        $next!("sysv64-unwind");
        #[cfg(not(target_arch = "x86_64"))]
        $next!("Rust");
    };
}

#[cfg(optimized)]
pub(super) use with_convention;

#[cfg(optimized)]
macro_rules! define_handler_type {
    ($convention:literal) => {
        /// Takes the machine's registers one by one, so that each is passed in one of the
        /// processor's.
        pub type Handler = unsafe extern $convention fn(
            ip: *const Threaded,
            fp: *mut u8,
            memory: *mut u8,
            spare: Spare,
            environment: &mut Environment,
            rp: *mut ReturnPoint,
            double: f64,
            single: f32,
        );
    };
}

#[cfg(optimized)]
with_convention!(define_handler_type);

/// An argument that leaves its register free. On x86-64 that is `rcx`, which shifts need.
#[cfg(optimized)]
pub type Spare = std::mem::MaybeUninit<usize>;

/// A native that works out a number from the bits of its arguments.
pub type Calculator = fn(u64, u64, u64) -> u64;

/// The registers that change as the program runs.
#[derive(Clone, Copy)]
pub struct Pointers {
    /// The current instruction.
    pub ip: *const Threaded,
    /// The start of the current frame.
    pub fp: *mut u8,
    /// The next free return point.
    pub rp: *mut ReturnPoint,
}

/// The jump that has ended a round of a counted loop. No code changes while an environment lasts.
#[cfg(optimized)]
#[derive(Default)]
pub struct LoopRound {
    /// The start of the run that ends in the jump.
    pub end: *const Threaded,
    /// Where it leads.
    pub head: *const Threaded,
}

/// What has no register of its own, so that handlers have enough of them to work with. What they
/// use most comes first, where shorter instructions reach it.
#[repr(C)]
pub struct Environment<'m> {
    /// Of guest memory.
    pub size: u64,
    /// Jumps and calls that are left before the loop must stop, for the clock's sake.
    pub fuel: i64,
    /// What a `Pc` counts from.
    pub code: *const u8,
    /// What the frames of return points count from.
    pub stack_start: *mut u8,
    /// The highest address at which a frame may start.
    pub stack_limit: *mut u8,
    #[cfg(optimized)]
    pub host_stack_floor: usize,
    #[cfg(optimized)]
    pub latest_round: LoopRound,
    #[cfg(optimized)]
    pub exit: Option<Exit>,
    pub bump: Bump,
    /// Where the word for `BASE` would be in the bitmap of object starts.
    pub starts: *mut u64,
    pub cards: *mut u8,
    pub clusters: *mut u8,
    pub headers: &'m mut Headers,
    pub rows: &'m [Vec<u32>],
    pub entries: &'m [Pc],
    pub calculations: &'m [Calculator],
    pub forecasts: &'m mut Forecasts,
    pub received: [u64; 2],
    /// A `Step` pauses while the next return point's address is less than this.
    pub steps_below: usize,
    pub checker: Option<&'m mut Checker>,
    /// Only `check` needs these three.
    pub watched: Option<SharedUse>,
    pub small: Extent,
    pub shapes: &'m Shapes,
    pub meter: &'m mut Meter,
    /// The registers, while no handler has them.
    pub suspended: Pointers,
    pub regions: Regions,
}
