//! What the running frames are, and what follows from them: roots, traces and room on the stack.

use super::parts::Machine;
use crate::exec::code::CodeId;
use crate::exec::frame::Frame;
use crate::exec::thread::{CallStack, MachineCall, Purpose};
use crate::exec::trace_id::TraceId;
use crate::exec::traces;
use crate::heap::Root;
use crate::lower::FrameInfo;
use crate::memory::{Address, Extent};
use crate::runtime::{CodeSite, ThreadId, ThreadName};

/// No frame starts closer than this to the one below it, which bounds the number of return points.
const SMALLEST_FRAME: u64 = 16;

impl Machine {
    /// Has the methods that give frames give this thread's, until the program goes on.
    pub fn view_thread(&mut self, id: ThreadId) {
        self.debugging.viewed = (id != self.scheduler.current()).then_some(id);
    }

    /// The running thread, unless the host has chosen another.
    pub fn viewed_thread(&self) -> ThreadId {
        self.debugging.viewed.unwrap_or(self.scheduler.current())
    }

    /// `None` once it has ended.
    pub fn thread_name(&self, id: ThreadId) -> Option<ThreadName> {
        Some(self.scheduler.member(id)?.name.clone())
    }

    /// The running thread's name, unless there has never been another to tell it from.
    pub(super) fn name_among_several(&self) -> Option<ThreadName> {
        self.thread_name(self.scheduler.current())
            .filter(|name| !name.is_main() || self.scheduler.has_started_threads())
    }

    pub fn viewed_stack_region(&self) -> Extent {
        self.viewed_stack().region()
    }

    #[inline]
    fn viewed_stack(&self) -> &CallStack {
        self.stack_of(self.viewed_thread())
    }

    /// The thread must be a living one.
    #[inline]
    fn stack_of(&self, id: ThreadId) -> &CallStack {
        if id == self.scheduler.current() {
            return &self.thread.stack;
        }
        let thread = self.scheduler.stopped(id);
        &thread
            .expect("a thread that lives and does not run is stopped")
            .stack
    }

    /// That of the running thread, and then each other's.
    pub(super) fn stacks(&self) -> impl Iterator<Item = (ThreadId, &CallStack)> {
        let current = self.scheduler.current();
        let ids = self.scheduler.members().map(|(id, _)| id);
        let others = ids.filter(move |&id| id != current);
        [current]
            .into_iter()
            .chain(others)
            .map(|id| (id, self.stack_of(id)))
    }

    /// `None` at a depth where the machine itself stands between two frames.
    pub fn frame(&self, depth: usize) -> Option<Frame<'_>> {
        Frame::at(self.viewed_stack(), &self.linker.code, depth)
    }

    pub(in crate::exec) fn innermost_frame(&self) -> Option<Frame<'_>> {
        self.frame(self.thread.stack.depth())
    }

    /// Innermost first.
    pub fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        self.frames_of(self.viewed_thread())
    }

    /// Innermost first. The thread must be a living one.
    pub fn frames_of(&self, thread: ThreadId) -> impl Iterator<Item = Frame<'_>> {
        let stack = self.stack_of(thread);
        let depths = (0..=stack.depth()).rev();
        depths.filter_map(|depth| Frame::at(stack, &self.linker.code, depth))
    }

    /// The frames of the running thread, and then those of each other one.
    pub fn frames_of_all_threads(&self) -> impl Iterator<Item = (ThreadId, Frame<'_>)> {
        self.stacks()
            .flat_map(|(id, _)| self.frames_of(id).map(move |frame| (id, frame)))
    }

    /// Every running method, innermost first.
    pub fn call_sites(&self) -> impl Iterator<Item = CodeSite> {
        self.frames().flat_map(|frame| frame.call_sites())
    }

    /// The innermost running method that is the user's.
    pub fn program_site(&self) -> Option<CodeSite> {
        self.call_sites()
            .find(|site| self.runtime.types.is_user_method(site.method))
    }

    /// Whether the site's method belongs in a stack that a person reads.
    pub fn is_shown(&self, site: CodeSite) -> bool {
        traces::is_shown(&self.runtime.types, site.method)
    }

    /// The roots in statics and in the frames of all threads. The heap knows its handles itself.
    pub fn roots(&self) -> Vec<Root> {
        let mut roots = self.runtime.statics.roots().to_vec();
        for (_, frame) in self.frames_of_all_threads() {
            roots.extend(frame.roots());
        }
        roots
    }

    /// The number of the running methods' trace, as the library holds it.
    pub fn current_trace(&mut self) -> i32 {
        let stack = &self.thread.stack;
        let mut trace = TraceId::EMPTY;
        for depth in (0..=stack.depth()).rev() {
            if let Some(frame) = Frame::at(stack, &self.linker.code, depth) {
                trace = self.traces.extend(trace, frame.code, frame.point.site);
            }
        }
        trace.0 as i32
    }

    /// The text of the trace with this number, as `Exception.StackTrace` gives it.
    pub fn format_trace(&self, number: i32) -> String {
        let trace = TraceId(number as u32);
        self.traces
            .text(trace, &self.linker.code, &self.runtime.types)
    }

    /// The methods of the trace with this number, innermost first.
    pub fn trace_sites(&self, number: i32) -> Vec<CodeSite> {
        self.traces.sites(TraceId(number as u32), &self.linker.code)
    }

    /// If a filter runs at `depth`, the depth of the frame that has its variables.
    pub fn owner_of_filter(&self, depth: usize) -> Option<usize> {
        let caller_depth = depth.checked_sub(MachineCall::DEPTHS)?;
        match self.viewed_stack().machine_call_from(caller_depth)?.purpose {
            Purpose::Filter(search) => Some(search.depth),
            _ => None,
        }
    }

    /// The least depth that a throw can reach. The frame that waits for a static constructor, for
    /// one, never sees that constructor's own exception.
    pub fn reach_of_throw(&self) -> usize {
        let mut calls = self.thread.stack.machine_calls().iter();
        let barrier = calls.rfind(|call| !matches!(call.purpose, Purpose::Throw));
        barrier.map_or(0, |call| call.caller_depth + 1)
    }

    /// The bytes that further calls may take.
    pub fn stack_remaining(&self) -> u64 {
        self.thread.stack.limit() - self.thread.stack.fp()
    }

    /// Where the free memory above the frames starts.
    pub(in crate::exec) fn stack_top(&self) -> Address {
        self.top_of(&self.thread.stack)
    }

    pub(super) fn top_of(&self, stack: &CallStack) -> Address {
        let frame = Frame::at(stack, &self.linker.code, stack.depth());
        stack.fp() + frame.map_or(SMALLEST_FRAME, |frame| frame.info.size.into())
    }

    /// The code of the innermost frame, which must be a lowered function's.
    #[inline]
    pub(in crate::exec) fn running_code(&self) -> CodeId {
        let point = self.linker.code.point(self.thread.stack.pc());
        let (id, _) = point.expect("the current instruction is in lowered code");
        id
    }

    #[inline]
    pub(in crate::exec) fn frame_info(&self, code: CodeId) -> &FrameInfo {
        &self.linker.code.function(code).frame
    }

    /// Where the slot at this offset in the innermost frame is.
    #[inline]
    pub(in crate::exec) fn frame_slot(&self, offset: u32) -> Address {
        self.thread.stack.fp() + u64::from(offset)
    }
}
