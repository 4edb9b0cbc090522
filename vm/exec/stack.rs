//! The call stack: its records, the calls that the machine itself makes, and the walk that finds
//! frames and roots.
//!
//! Frames are in guest memory, but where each returns to is kept here, out of the program's reach.

use bytemuck::{Pod, Zeroable};

use super::code::Pc;
use super::exceptions::Search;
use super::{Fatal, Machine, Trap};
use crate::heap::{Handle, Root};
use crate::lower::{FrameInfo, FrameRoot, Point};
use crate::memory::{Address, BASE, Extent, MAX_FRAME, ReserveError, Table};
use crate::runtime::{CodeSite, Function};

/// A frame that waits for a call to return.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Record {
    /// Of the call.
    pub pc: Pc,
    /// From `BASE`.
    pub frame: u32,
}

/// Why the machine called something on top of a frame, and so what it does when that returns.
#[derive(Clone, Copy, Debug)]
pub enum Errand {
    /// The embedding program's call.
    Host {
        was_at_step: bool,
    },
    /// Throws, and so never returns.
    Throw,
    Initialize(u32),
    /// Comes after an instruction that has written its result.
    Finalize,
    Filter(Search),
    /// Gets the text of an exception that has left the errand at this depth uncaught.
    Describe(Handle, usize),
}

/// An errand takes two records: the interrupted frame's, and one that makes the return come to the
/// machine.
#[derive(Clone, Copy, Debug)]
pub struct Interruption {
    /// Of the interrupted frame.
    pub depth: usize,
    pub errand: Errand,
    pub is_at_guard: bool,
}

pub struct Stack {
    pub pc: Pc,
    pub fp: Address,
    /// The number of records, which is the current frame's depth.
    pub depth: usize,
    pub records: Table<Record>,
    pub interruptions: Vec<Interruption>,
    /// Each `localloc` block's start, with the depth of its frame. They grow down from the stack's
    /// end.
    pub blocks: Vec<(usize, Address)>,
    region: Extent,
}

impl Stack {
    pub fn new(region: Extent) -> Result<Self, ReserveError> {
        let records = Table::new((region.size() - MAX_FRAME) / 8 + 8)?;
        Ok(Self {
            pc: Pc::NONE,
            fp: region.start,
            depth: 0,
            records,
            interruptions: Vec::new(),
            blocks: Vec::new(),
            region,
        })
    }

    pub fn lowest_block(&self) -> Address {
        self.blocks
            .last()
            .map_or(self.region.end, |&(_, start)| start)
    }

    /// All the `localloc` blocks together.
    pub fn blocks_extent(&self) -> Extent {
        Extent::new(self.lowest_block(), self.region.end)
    }

    /// The highest address at which a frame may start.
    pub fn limit(&self) -> Address {
        self.lowest_block() - MAX_FRAME
    }

    pub(super) fn at(&self, depth: usize) -> (Pc, Address) {
        match self.records[..self.depth].get(depth) {
            Some(record) => (record.pc, BASE + record.frame.into()),
            None => (self.pc, self.fp),
        }
    }

    fn push(&mut self, pc: Pc, fp: Address) {
        self.records[self.depth] = Record {
            pc,
            frame: (fp - BASE) as u32,
        };
        self.depth += 1;
    }

    /// Drops every frame above the one at `depth`.
    pub fn unwind_to(&mut self, depth: usize) {
        (self.pc, self.fp) = self.at(depth);
        self.depth = depth;
        while self
            .interruptions
            .pop_if(|interruption| interruption.depth >= depth)
            .is_some()
        {}
        self.free_blocks(depth + 1);
    }

    /// Those of the frames from `depth` up.
    pub fn free_blocks(&mut self, depth: usize) {
        while self.blocks.pop_if(|(owner, _)| *owner >= depth).is_some() {}
    }

    pub fn interruption_of(&self, depth: usize) -> Option<&Interruption> {
        let found = self
            .interruptions
            .binary_search_by_key(&depth, |interruption| interruption.depth);
        found.ok().map(|index| &self.interruptions[index])
    }
}

/// A running function, which may have several methods inlined in it.
#[derive(Clone, Copy)]
pub struct Frame<'m> {
    pub depth: usize,
    pub fp: Address,
    /// The number of its code.
    pub compiled: u32,
    pub info: &'m FrameInfo,
    pub point: &'m Point,
    has_result: bool,
}

impl<'m> Frame<'m> {
    /// Innermost first.
    pub fn call_sites(&self) -> impl Iterator<Item = CodeSite> + use<'m> {
        self.info.inline_chain(self.point.site)
    }

    pub fn roots(&self) -> impl Iterator<Item = Root> + use<'m> {
        // A filter's frame has only its own temporaries; the variables are in the frame that it
        // belongs to.
        let held = if self.point.is_in_filter {
            &[]
        } else {
            &self.info.held[..]
        };
        let result = if self.has_result {
            self.info.roots_in(&self.point.result_roots)
        } else {
            &[]
        };
        let fp = self.fp;
        let root = move |root: &FrameRoot| Root {
            slot: fp + root.offset.into(),
            kind: root.kind,
            pins: root.pins,
        };
        held.iter()
            .chain(self.info.roots_in(&self.point.roots))
            .chain(result)
            .map(root)
    }
}

impl Machine {
    /// `None` where the machine itself stands between two frames.
    pub fn frame(&self, depth: usize) -> Option<Frame<'_>> {
        let (pc, fp) = self.stack.at(depth);
        let (compiled, point) = self.code.point(pc)?;
        let interruption = self.stack.interruption_of(depth);
        let guard = interruption
            .filter(|interruption| interruption.is_at_guard)
            .and_then(|_| self.code.guards.get(&pc));
        let has_result = interruption
            .is_some_and(|interruption| matches!(interruption.errand, Errand::Finalize));
        let info = &self.code.compiled[compiled as usize].frame;
        let point = guard.map_or(point, |guard| &guard.point);
        Some(Frame {
            depth,
            fp,
            compiled,
            info,
            point,
            has_result,
        })
    }

    /// Innermost first.
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        (0..=self.stack.depth)
            .rev()
            .filter_map(|depth| self.frame(depth))
    }

    /// Every running method, innermost first.
    pub fn call_sites(&self) -> impl Iterator<Item = CodeSite> {
        self.frames().flat_map(|frame| frame.call_sites())
    }

    /// The innermost one that is not the library's.
    pub fn program_site(&self) -> Option<CodeSite> {
        self.call_sites()
            .find(|site| !self.runtime.types.is_library_method(site.method))
    }

    pub fn roots(&self) -> Vec<Root> {
        let mut roots = self.runtime.statics.roots.clone();
        self.frames().for_each(|frame| roots.extend(frame.roots()));
        roots
    }

    /// Where the stack's free memory starts.
    pub fn stack_top(&self) -> Address {
        self.stack.fp
            + self
                .frame(self.stack.depth)
                .map_or(16, |frame| frame.info.size.into())
    }

    /// Starts the code at `target` in a new frame above the current one, with these bytes at its
    /// start.
    pub(super) fn interrupt(
        &mut self,
        errand: Errand,
        target: Pc,
        arguments: &[u64],
    ) -> Result<(), Trap> {
        let top = self.stack_top();
        let depth = self.stack.depth;
        if top + 8 * arguments.len() as u64 > self.stack.limit() {
            return Err(Fatal::stack_overflow().into());
        }
        let is_at_guard = self.code.at(self.stack.pc).op == crate::lower::bytecode::Op::Initialize;
        self.stack.interruptions.push(Interruption {
            depth,
            errand,
            is_at_guard,
        });
        self.stack.push(self.stack.pc, self.stack.fp);
        self.stack.push(Pc::NONE, top);
        (self.stack.pc, self.stack.fp) = (target, top);
        (0..)
            .zip(arguments)
            .for_each(|(index, &bits)| self.runtime.memory.set(top + 8 * index, bits));
        Ok(())
    }

    /// Starts one of the library's `RuntimeCalls`.
    pub(super) fn call_runtime(
        &mut self,
        errand: Errand,
        name: &str,
        arguments: &[u64],
    ) -> Result<(), Trap> {
        let method = self
            .runtime
            .types
            .library_method("System.RuntimeCalls", name, &[])?;
        let function = self.runtime.function(Function::Method(method))?;
        let target = self.link(function)?;
        self.interrupt(errand, target, arguments)
    }
}
