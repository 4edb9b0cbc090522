//! Follows the running methods from one stretch of instructions to the next.

use rustc_hash::FxHashMap;

use super::call_tree::{CallTree, StackId};
use crate::exec::pc::Pc;
use crate::runtime::{CodeSite, ThreadId};
use crate::types::MethodId;

/// A number that is greater for a callee's frame than for its caller's, and the same for all the
/// callees of one frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FrameHeight(pub usize);

/// The consecutive instructions that one `Count` stands for.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub start: CodeSite,
    pub length: u32,
    pub is_own: bool,
    pub ends_in_return: bool,
    /// Through how many calls its method is inlined.
    pub inlining_depth: usize,
    pub executions: u64,
    /// What the library has executed for the stretch's last instruction, if that is the program's.
    pub in_library: u64,
}

/// Where on the stack a method runs, inlined or not.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Level {
    frame: FrameHeight,
    inlining_depth: usize,
}

struct RunningMethod {
    method: MethodId,
    level: Level,
    stack: StackId,
    /// Which stretch of the program's own ran last, in this method or else in a caller.
    own_stretch: Option<usize>,
}

/// The instructions that were executed while a method was anywhere on the stack.
#[derive(Default)]
struct Presence {
    /// How often it is on the stack now.
    frames: usize,
    /// The profiler's total when the outermost of those frames began.
    entered_at: u64,
    in_ended_calls: u64,
}

impl Presence {
    fn enter(&mut self, total: u64) {
        if self.frames == 0 {
            self.entered_at = total;
        }
        self.frames += 1;
    }

    fn leave(&mut self, total: u64) {
        self.frames -= 1;
        if self.frames == 0 {
            self.in_ended_calls += total - self.entered_at;
        }
    }
}

#[derive(Default)]
pub struct Profiler {
    stretches: Vec<Stretch>,
    /// By instruction of the code: the index of its stretch.
    indices: Vec<Option<u32>>,
    running: Vec<RunningMethod>,
    of_other_threads: FxHashMap<ThreadId, Vec<RunningMethod>>,
    presences: FxHashMap<MethodId, Presence>,
    tree: CallTree,
    total: u64,
}

impl Profiler {
    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    pub fn call_tree(&self) -> &CallTree {
        &self.tree
    }

    /// The instructions of a method and of all that it has called, each counted once.
    pub fn with_callees(&self, method: MethodId) -> u64 {
        match self.presences.get(&method) {
            None => 0,
            Some(presence) if presence.frames == 0 => presence.in_ended_calls,
            Some(presence) => presence.in_ended_calls + (self.total - presence.entered_at),
        }
    }

    pub(in crate::exec) fn add_stretch(&mut self, pc: Pc, stretch: Stretch) {
        if self.indices.len() <= pc.index() {
            self.indices.resize(pc.index() + 1, None);
        }
        self.indices[pc.index()] = Some(self.stretches.len() as u32);
        self.stretches.push(stretch);
    }

    /// Returns false if the stretch at `pc` has not been added.
    #[inline(never)]
    pub(in crate::exec) fn try_count(&mut self, pc: Pc, frame: FrameHeight) -> bool {
        let Some(&Some(index)) = self.indices.get(pc.index()) else {
            return false;
        };
        let index = index as usize;
        self.stretches[index].executions += 1;
        let stretch = self.stretches[index];
        let length = u64::from(stretch.length);
        let level = Level {
            frame,
            inlining_depth: stretch.inlining_depth,
        };
        self.move_to(stretch.start.method, level);
        let innermost = self.running.last_mut().expect("it has just moved to one");
        if stretch.is_own {
            innermost.own_stretch = Some(index);
        } else if let Some(caller) = innermost.own_stretch {
            self.stretches[caller].in_library += length;
        }
        self.tree.count(innermost.stack, length);
        self.total += length;
        if stretch.ends_in_return {
            self.leave();
        }
        true
    }

    /// What one thread executes does not count for the methods that another is in.
    pub(in crate::exec) fn switch_threads(&mut self, from: ThreadId, to: ThreadId) {
        let next = self.of_other_threads.remove(&to).unwrap_or_default();
        let previous = std::mem::replace(&mut self.running, next);
        for running in &previous {
            self.presences
                .entry(running.method)
                .or_default()
                .leave(self.total);
        }
        for running in &self.running {
            self.presences
                .entry(running.method)
                .or_default()
                .enter(self.total);
        }
        self.of_other_threads.insert(from, previous);
    }

    /// Makes the method the innermost, having left all that ran at its level or above.
    fn move_to(&mut self, method: MethodId, level: Level) {
        while let Some(innermost) = self.running.last()
            && innermost.level >= level
        {
            if innermost.level == level && innermost.method == method {
                return;
            }
            self.leave();
        }
        self.enter(method, level);
    }

    fn enter(&mut self, method: MethodId, level: Level) {
        self.presences.entry(method).or_default().enter(self.total);
        let caller = self.running.last();
        self.running.push(RunningMethod {
            method,
            level,
            stack: self.tree.callee(caller.map(|caller| caller.stack), method),
            own_stretch: caller.and_then(|caller| caller.own_stretch),
        });
    }

    fn leave(&mut self) {
        let Some(left) = self.running.pop() else {
            return;
        };
        self.presences
            .entry(left.method)
            .or_default()
            .leave(self.total);
    }
}
