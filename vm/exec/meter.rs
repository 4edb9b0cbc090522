//! Counts the IL instructions that are executed, and says when their limit is reached.
//!
//! Only code that was lowered with `Mode::counts` tells the meter anything.

use super::pc::Pc;
use super::profiler::{FrameHeight, Profiler};

/// Numbers of IL instructions.
#[derive(Clone, Copy, Debug, Default)]
pub struct InstructionCounts {
    pub total: u64,
    /// Those that are not the library's.
    pub own: u64,
}

pub struct Meter {
    executed: InstructionCounts,
    /// How many instructions the program is given at a time.
    limit: u64,
    /// How many of those are left.
    left: u64,
    pub(super) profiler: Option<Box<Profiler>>,
}

impl Meter {
    pub(super) fn new(limit: Option<u64>) -> Self {
        let limit = limit.unwrap_or(u64::MAX);
        Self {
            executed: InstructionCounts::default(),
            limit,
            left: limit,
            profiler: None,
        }
    }

    pub fn executed(&self) -> InstructionCounts {
        self.executed
    }

    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Gives the program its whole limit again.
    pub fn renew(&mut self) {
        self.left = self.limit;
    }

    /// Drops any profile so far.
    pub fn start_profile(&mut self) {
        self.profiler = Some(Box::default());
    }

    pub fn profiler(&self) -> Option<&Profiler> {
        self.profiler.as_deref()
    }

    /// Counts the stretch of instructions whose `Count` is at `pc`. Returns false, and counts
    /// nothing, if the stretch goes beyond the limit or is new to the profiler.
    #[inline(always)]
    pub(super) fn try_count(
        &mut self,
        length: u64,
        is_own: bool,
        pc: Pc,
        height: FrameHeight,
    ) -> bool {
        if length > self.left {
            return false;
        }
        if let Some(profiler) = &mut self.profiler
            && !profiler.try_count(pc, height)
        {
            return false;
        }
        self.spend(length, is_own);
        true
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, instructions: u64, is_own: bool) {
        self.left -= instructions;
        self.executed.total += instructions;
        if is_own {
            self.executed.own += instructions;
        }
    }
}
