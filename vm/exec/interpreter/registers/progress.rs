//! What a handler remembers from one operation of its run to the next.

use super::HostPointer;
use crate::exec::interpreter::state::Threaded;

/// The inputs of an instruction that are the result of the one before it, and so need not be read
/// from the frame. It is a set of bits and no struct, so that it can be a generic argument.
pub type Forwarded = u8;

pub const NONE_FORWARDED: Forwarded = 0;

/// In the set if nothing else needs that result, which then need not be stored in the frame.
pub const USED_UP: Forwarded = 1 << 7;

/// In the set if the first input is still what it was for the run's first instruction, which has
/// then found it in guest memory. For that instruction itself, this is about the previous round.
pub const SAME_BASE: Forwarded = 1 << 6;

/// The set of just one input: the first is at position 1.
#[inline(always)]
pub const fn forwarded(position: u8) -> Forwarded {
    1 << position
}

/// The latest floating-point results. They go from one handler to the next in registers, because a
/// number that is stored and loaded again arrives three times later than one that is added.
#[derive(Clone, Copy)]
pub struct Carried {
    pub double: f64,
    pub single: f32,
}

/// Where a handler has the result of an instruction. This is known when the handler is compiled.
#[derive(Clone, Copy)]
pub enum ResultPlace {
    /// An earlier handler made it, and has passed it on if it is a floating-point number.
    Carried,
    Given(u64),
    InFrame,
}

/// How far a handler has got in its run.
pub struct Progress<'m> {
    pub carried: Carried,
    /// The run's first instruction.
    pub start: *const Threaded,
    /// Of the current instruction.
    pub position: isize,
    /// If the run is a whole loop, the position of the branch that closes it.
    pub closing_branch: Option<isize>,
    /// If the run is only the end of a loop, the position of that branch.
    pub foreseen_branch: Option<isize>,
    pub forwarded: Forwarded,
    /// The run's next instruction uses up the current one's result.
    pub is_result_used_up: bool,
    pub previous_result: ResultPlace,
    pub current_result: ResultPlace,
    /// Where the first input of the run's first instruction leads, once that has located it.
    pub first_base: Option<HostPointer<'m>>,
}

impl Progress<'_> {
    #[inline(always)]
    pub fn at(start: *const Threaded) -> Self {
        Self {
            start,
            carried: Carried {
                double: 0.0,
                single: 0.0,
            },
            position: 0,
            closing_branch: None,
            foreseen_branch: None,
            forwarded: NONE_FORWARDED,
            is_result_used_up: false,
            previous_result: ResultPlace::InFrame,
            current_result: ResultPlace::Carried,
            first_base: None,
        }
    }
}
