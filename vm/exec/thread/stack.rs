//! A thread's call stack.
//!
//! Frames grow up from the start of its region of guest memory, and `localloc` blocks grow down
//! from the end. Where each frame returns to is kept in the host, out of the program's reach.
//!
//! A frame's *depth* is the number of return points below it. At depth zero there is no frame: the
//! thread is idle, or waits there for the host's call.

use bytemuck::{Pod, Zeroable};

use super::machine_call::MachineCall;
use crate::exec::pc::Pc;
use crate::memory::{Address, Extent, ReserveError, Table};

/// A frame that waits for a call to return.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct ReturnPoint {
    /// The call's own position.
    pub pc: Pc,
    /// Where the frame starts, in bytes from the stack's start.
    pub frame: u32,
}

/// How far the innermost frame's current instruction has come, which decides its roots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It is being carried out, or is to be tried again.
    Within,
    /// The thread is switched out before it, at one of its function's stops.
    Before,
    /// The thread waits for the static constructor that must have run before it.
    AtInitializerCheck,
    /// The thread is switched out, and the instruction has written its result.
    After,
}

struct LocalBlock {
    /// The depth of the frame that allocated it.
    owner: usize,
    start: Address,
}

pub struct CallStack {
    /// The innermost frame's current instruction, its start and its depth.
    pc: Pc,
    fp: Address,
    depth: usize,
    /// The first `depth` are in use.
    return_points: Table<ReturnPoint>,
    /// Innermost last.
    machine_calls: Vec<MachineCall>,
    /// Latest, and so lowest, last.
    local_blocks: Vec<LocalBlock>,
    region: Extent,
    /// The room that is kept beyond the highest start of a frame.
    slack: u64,
    pub standing: Standing,
}

/// What the interpreter needs of a stack, in order to make calls and returns by itself.
pub struct OpenStack<'s> {
    pub pc: &'s mut Pc,
    pub fp: &'s mut Address,
    pub depth: &'s mut usize,
    pub return_points: &'s mut [ReturnPoint],
    pub start: Address,
    pub limit: Address,
}

impl CallStack {
    pub fn new(region: Extent, slack: u64) -> Result<Self, ReserveError> {
        // Each call moves the frame on by 16 bytes or more, and takes at most two return points.
        let most_return_points = (region.size() - slack) / 8 + 8;
        Ok(Self {
            pc: Pc::MACHINE_CALL,
            fp: region.start,
            depth: 0,
            return_points: Table::new(most_return_points)?,
            machine_calls: Vec::new(),
            local_blocks: Vec::new(),
            region,
            slack,
            standing: Standing::Within,
        })
    }

    #[inline]
    pub fn pc(&self) -> Pc {
        self.pc
    }

    #[inline]
    pub fn fp(&self) -> Address {
        self.fp
    }

    #[inline]
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn region(&self) -> Extent {
        self.region
    }

    /// Where the outermost frame starts.
    #[inline]
    pub fn start(&self) -> Address {
        self.region.start
    }

    /// The highest address at which a frame may start.
    #[inline]
    pub fn limit(&self) -> Address {
        self.local_blocks().start - self.slack
    }

    /// The current instruction and the start of the frame at `depth`.
    pub fn position_at(&self, depth: usize) -> (Pc, Address) {
        match self.return_points[..self.depth].get(depth) {
            Some(point) => (point.pc, self.start() + u64::from(point.frame)),
            None => (self.pc, self.fp),
        }
    }

    /// The current instructions of at most so many frames, outermost first.
    #[inline]
    pub fn innermost_positions(&self, count: usize) -> impl Iterator<Item = Pc> {
        let callers = &self.return_points[self.depth.saturating_sub(count - 1)..self.depth];
        callers.iter().map(|point| point.pc).chain([self.pc])
    }

    #[inline]
    pub fn jump_to(&mut self, pc: Pc) {
        self.pc = pc;
    }

    #[inline]
    pub fn go_to_next_instruction(&mut self) {
        self.pc = self.pc.plus(1);
    }

    #[inline]
    pub fn open(&mut self) -> OpenStack<'_> {
        OpenStack {
            start: self.start(),
            limit: self.limit(),
            pc: &mut self.pc,
            fp: &mut self.fp,
            depth: &mut self.depth,
            return_points: &mut self.return_points,
        }
    }

    /// Enters the code at `entry` with a new frame at `fp`, which must be within the limit.
    pub fn enter(&mut self, call: MachineCall, entry: Pc, fp: Address) {
        debug_assert!(call.caller_depth == self.depth && fp <= self.limit());
        self.machine_calls.push(call);
        self.push(self.pc, self.fp);
        self.push(Pc::MACHINE_CALL, fp);
        self.pc = entry;
        self.fp = fp;
    }

    fn push(&mut self, pc: Pc, fp: Address) {
        let frame = (fp - self.start()) as u32;
        self.return_points[self.depth] = ReturnPoint { pc, frame };
        self.depth += 1;
    }

    /// Drops every frame above the one at `depth`, and every call that the machine made from there.
    pub fn unwind_to(&mut self, depth: usize) {
        let (pc, fp) = self.position_at(depth);
        self.pc = pc;
        self.fp = fp;
        self.depth = depth;
        while let Some(call) = self.machine_calls.last()
            && call.caller_depth >= depth
        {
            self.machine_calls.pop();
        }
        self.free_local_blocks_from(depth + 1);
    }

    /// The machine's calls that have not ended, innermost last.
    #[inline]
    pub fn machine_calls(&self) -> &[MachineCall] {
        &self.machine_calls
    }

    /// The machine's call that the frame at `depth` waits for, if it waits for one.
    pub fn machine_call_from(&self, depth: usize) -> Option<&MachineCall> {
        let calls = &self.machine_calls;
        let found = calls.binary_search_by_key(&depth, |call| call.caller_depth);
        Some(&calls[found.ok()?])
    }

    /// All the `localloc` blocks together.
    #[inline]
    pub fn local_blocks(&self) -> Extent {
        let lowest = self.local_blocks.last();
        let start = lowest.map_or(self.region.end, |block| block.start);
        Extent::new(start, self.region.end)
    }

    /// Gives the innermost frame a `localloc` block, or `None` if the stack has no room for it.
    /// `top` is where that frame ends.
    pub fn allocate_local_block(&mut self, size: u64, top: Address) -> Option<Extent> {
        // Blocks are aligned to 16 bytes, and at least one byte lies between any two.
        let padded = size.saturating_add(16) & !15;
        let needed = top.max(self.fp + self.slack);
        if padded > self.local_blocks().start.0.saturating_sub(needed.0) {
            return None;
        }
        let start = self.local_blocks().start - padded;
        self.local_blocks.push(LocalBlock {
            owner: self.depth,
            start,
        });
        Some(Extent::sized(start, size))
    }

    /// Frees the `localloc` blocks of the frames from `depth` up.
    pub fn free_local_blocks_from(&mut self, depth: usize) {
        while let Some(block) = self.local_blocks.last()
            && block.owner >= depth
        {
            self.local_blocks.pop();
        }
    }
}
