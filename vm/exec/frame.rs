//! A view of one running function, for stack traces, the collector and the debugger.

use super::code::{Code, CodeId};
use super::pc::Pc;
use super::thread::{CallStack, Standing};
use crate::heap::Root;
use crate::lower::{FrameInfo, FrameRoot, ProgramPoint, Stop, Variable};
use crate::memory::Address;
use crate::runtime::CodeSite;

/// A running function, which may have several methods inlined in it.
#[derive(Clone, Copy)]
pub struct Frame<'m> {
    pub depth: usize,
    pub fp: Address,
    pub code: CodeId,
    pub info: &'m FrameInfo,
    /// What holds at its current instruction.
    pub point: &'m ProgramPoint,
    start: Pc,
    /// `Some` if its thread is switched out before the instruction.
    stop: Option<&'m Stop>,
    /// Its current instruction has written its result, which may hold roots.
    has_result: bool,
}

impl<'m> Frame<'m> {
    /// `None` at a depth where the machine itself stands between two frames.
    pub(super) fn at(stack: &CallStack, code: &'m Code, depth: usize) -> Option<Self> {
        let (pc, fp) = stack.position_at(depth);
        let (id, mut point) = code.point(pc)?;
        let standing = match stack.machine_call_from(depth) {
            Some(call) if call.is_at_initializer_check => Standing::AtInitializerCheck,
            None if depth == stack.depth() => stack.standing,
            _ => Standing::Within,
        };
        if standing == Standing::AtInitializerCheck {
            point = code.point_of_check(pc).unwrap_or(point);
        }
        let function = code.function(id);
        Some(Self {
            depth,
            fp,
            code: id,
            info: &function.frame,
            point,
            start: function.start,
            stop: (standing == Standing::Before)
                .then(|| function.stop_at(pc))
                .flatten(),
            has_result: standing == Standing::After,
        })
    }

    /// The methods that are running in it, innermost first.
    pub fn call_sites(&self) -> impl Iterator<Item = CodeSite> + use<'m> {
        self.info.inline_chain(self.point.site)
    }

    pub fn roots(&self) -> impl Iterator<Item = Root> + use<'m> {
        let fp = self.fp;
        self.root_map().map(move |root| Root {
            slot: fp + u64::from(root.offset),
            kind: root.kind,
            pins: root.pins,
        })
    }

    /// The argument or local that the root in this slot belongs to. `None` for a temporary.
    pub fn variable_with_root(&self, slot: Address) -> Option<&'m Variable> {
        let root = self
            .root_map()
            .find(|root| self.fp + u64::from(root.offset) == slot)?;
        self.info.variables.get(usize::from(root.variable?))
    }

    fn root_map(&self) -> impl Iterator<Item = &'m FrameRoot> + use<'m> {
        let is_at_entry = self.stop.is_some_and(|stop| stop.is_entry);
        // A filter's frame has only its own temporaries. The variables are in the frame of the
        // method that the filter belongs to.
        let held: &[FrameRoot] = if self.point.is_in_filter || is_at_entry {
            &[]
        } else {
            &self.info.held
        };
        let in_use = self.stop.map_or(&self.point.roots, |stop| &stop.roots);
        let temporaries = self.info.roots_in(in_use);
        let result: &[FrameRoot] = if self.has_result {
            self.info.roots_in(&self.point.result_roots)
        } else {
            &[]
        };
        held.iter().chain(temporaries).chain(result)
    }

    /// The numbers of the clauses around the current instruction, innermost first.
    pub(super) fn enclosing_clauses(&self) -> impl Iterator<Item = u32> + use<'m> {
        let clauses = &self.info.clauses;
        std::iter::successors(self.point.clause, |&inner| clauses[inner as usize].outer)
    }

    /// Where the function's instruction with this number is.
    pub(super) fn pc_of(&self, instruction: u32) -> Pc {
        self.start.plus(instruction)
    }
}
