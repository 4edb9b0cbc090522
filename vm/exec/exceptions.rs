//! Throwing, in two passes: the first finds a handler and runs filters with every frame still in
//! place, and the second drops frames and runs their `finally` blocks on the way there.
//!
//! Between `finally` blocks, the second pass keeps its goal in the frame, as a number. That is
//! guest memory, so the number is checked against the stack when it comes back.

use std::sync::Arc;

use super::stack::Errand;
use super::traces::{TraceId, Traces};
use super::{Event, Fatal, FatalKind, Machine, Trap};
use crate::heap::{Handle, HandleKind, LENGTH};
use crate::lower::Catches;
use crate::memory::Address;
use crate::types::{ExceptionKind, TypeId};

type Outcome = Result<Option<Event>, Trap>;

/// The first pass, as far as it has come.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    exception: Handle,
    trace: TraceId,
    depth: usize,
    /// The next clause to try in the frame at `depth`.
    clause: Option<u32>,
}

/// Where the second pass ends: at a clause's handler, or else at the frame that an errand
/// interrupted.
#[derive(Clone, Copy)]
struct Goal {
    depth: usize,
    clause: Option<u32>,
}

impl Goal {
    /// Negative, unlike the number of any `leave`.
    fn to_bits(self) -> u64 {
        !((self.depth as u64) << 32 | u64::from(self.clause.map_or(0, |clause| clause + 1)))
    }

    fn from_bits(bits: u64) -> Self {
        Self {
            depth: (!bits >> 32) as usize,
            clause: (!bits as u32).checked_sub(1),
        }
    }
}

#[derive(Default)]
pub struct State {
    pub traces: Traces,
    /// A search that has not begun, because the machine paused for the throw.
    paused: Option<Search>,
    /// Reported once the pending `finally` blocks have run.
    unhandled: Option<Fatal>,
    /// Advice for the runtime's latest exception, shown if nothing catches it.
    advice: Option<(ExceptionKind, Arc<str>)>,
    /// The runtime is making an exception.
    is_raising: bool,
    /// Where `System.Exception` keeps its trace.
    trace_offset: Option<u64>,
}

impl Machine {
    /// Has the library make and throw one of the runtime's own exceptions.
    pub(super) fn raise(
        &mut self,
        kind: ExceptionKind,
        message: Option<Arc<str>>,
        help: Option<Arc<str>>,
    ) -> Result<(), Trap> {
        if kind == ExceptionKind::OutOfMemory && self.runtime.heap.is_overdrawn() {
            let message = "Out of memory: there is no room even for a System.OutOfMemoryException.";
            return Err(Fatal {
                help: help.map(|help| help.to_string()),
                ..Fatal::new(FatalKind::Aborted, message)
            }
            .into());
        }
        self.exceptions.is_raising = true;
        self.runtime
            .heap
            .set_overdrawn(kind == ExceptionKind::OutOfMemory);
        self.exceptions.advice = help.map(|help| (kind, help));
        let message = message
            .map(|text| self.allocate_string(&text.encode_utf16().collect::<Vec<_>>()))
            .transpose()?;
        self.call_runtime(
            Errand::Throw,
            "Throw",
            &[kind as u64, message.unwrap_or_default().0],
        )
    }

    pub(super) fn throw(&mut self, exception: Address, is_rethrow: bool) -> Outcome {
        self.type_of(exception)?;
        if !std::mem::take(&mut self.exceptions.is_raising) && !is_rethrow {
            self.exceptions.advice = None;
        }
        self.runtime.heap.set_overdrawn(false);
        let frame = self.frame(self.stack.depth).expect("lowered code threw");
        let depth = frame.depth;
        let clause = frame.point.clause;
        let place = (frame.compiled, frame.point.site);
        let trace = if is_rethrow {
            self.trace_of(exception)?
        } else {
            self.exceptions.traces.extend(TraceId::EMPTY, place)
        };
        let search = Search {
            exception: self.hold(exception)?,
            trace,
            depth,
            clause,
        };
        if self.debugging.pauses_on_throw() {
            self.exceptions.paused = Some(search);
            return Ok(Some(Event::Thrown(exception)));
        }
        self.search(search)
    }

    pub(super) fn resume_paused_throw(&mut self) -> Outcome {
        let is_on_top = |search: &mut Search| search.depth == self.stack.depth;
        self.exceptions
            .paused
            .take_if(is_on_top)
            .map_or(Ok(None), |search| self.search(search))
    }

    /// If a filter runs at `depth`, the depth of the frame that has its variables.
    pub fn owner_of_filter(&self, depth: usize) -> Option<usize> {
        match self.stack.interruption_of(depth.checked_sub(2)?)?.errand {
            Errand::Filter(search) => Some(search.depth),
            _ => None,
        }
    }

    /// The depth of the outermost frame that a throw can reach: a finalizer's caller, for one,
    /// never sees it.
    pub fn reach_of_throw(&self) -> usize {
        let barrier = self
            .stack
            .interruptions
            .iter()
            .rfind(|other| !matches!(other.errand, Errand::Throw));
        barrier.map_or(0, |barrier| barrier.depth + 1)
    }

    fn hold(&mut self, exception: Address) -> Result<Handle, Trap> {
        let handle = self.runtime.heap.handles.add(
            &mut self.runtime.memory,
            HandleKind::Runtime,
            exception,
            Address::NULL,
        );
        handle.ok_or_else(|| {
            Fatal::new(
                FatalKind::Aborted,
                "Out of memory: no handle is left for an exception.",
            )
            .into()
        })
    }

    fn release(&mut self, handle: Handle) -> Address {
        let object = self.runtime.memory.pointer(handle.slot);
        self.runtime
            .heap
            .handles
            .free(&mut self.runtime.memory, handle);
        object
    }

    /// `None` for a thrown object that is no exception.
    fn trace_slot(&mut self, exception: Address) -> Result<Option<Address>, Trap> {
        let ty = self.type_of(exception)?;
        let types = &mut self.runtime.types;
        if self.exceptions.trace_offset.is_none() {
            let class = types.library_type("System.Exception");
            let offset = types
                .field_named(class, "_trace")
                .map(|field| types.field_offset(field))
                .transpose()?;
            self.exceptions.trace_offset = offset.map(|offset| LENGTH + u64::from(offset));
        }
        Ok(self
            .exceptions
            .trace_offset
            .filter(|_| types.is_exception(ty))
            .map(|offset| exception + offset))
    }

    fn trace_of(&mut self, exception: Address) -> Result<TraceId, Trap> {
        Ok(TraceId(
            self.trace_slot(exception)?
                .map_or(Ok(0), |slot| self.runtime.memory.read(slot))?,
        ))
    }

    /// Stores the trace so far, before any of the program's code can ask for it.
    fn publish_trace(&mut self, search: &Search) -> Result<(), Trap> {
        let slot = self.trace_slot(self.runtime.memory.pointer(search.exception.slot))?;
        Ok(slot.map_or(Ok(()), |slot| {
            self.runtime.memory.write(slot, search.trace.0)
        })?)
    }

    fn search(&mut self, mut search: Search) -> Outcome {
        let ty = self.type_of(self.runtime.memory.pointer(search.exception.slot))?;
        loop {
            while let Some(number) = search.clause {
                let frame = self
                    .frame(search.depth)
                    .expect("a clause belongs to a frame");
                let clause = frame.info.clauses[number as usize];
                let method = frame.info.method();
                let fp = frame.fp;
                let start = self.code.compiled[frame.compiled as usize].start;
                match clause.catches {
                    Catches::Type(wanted)
                        if self.catches(
                            wanted,
                            ty,
                            self.runtime.types.wraps_thrown_objects(method),
                        ) =>
                    {
                        return self.begin_unwinding(
                            search,
                            Goal {
                                depth: search.depth,
                                clause: Some(number),
                            },
                        );
                    }
                    Catches::Filter(entry) => {
                        self.publish_trace(&search)?;
                        self.interrupt(Errand::Filter(search), start.plus(entry), &[])?;
                        self.received = [
                            self.runtime.memory.get(search.exception.slot),
                            fp - self.stack.fp,
                        ];
                        return Ok(None);
                    }
                    _ => search.clause = clause.outer,
                }
            }
            search.depth -= 1;
            if self.frame(search.depth).is_none() {
                search.depth -= 1;
                match self
                    .stack
                    .interruption_of(search.depth)
                    .map(|interruption| interruption.errand)
                {
                    Some(Errand::Throw) => {}
                    // An exception that leaves a filter is dropped, and the filter has said no.
                    Some(Errand::Filter(_)) => {
                        return self.begin_unwinding(
                            search,
                            Goal {
                                depth: search.depth,
                                clause: None,
                            },
                        );
                    }
                    _ => return self.describe_unhandled(search),
                }
            }
            let Some(frame) = self.frame(search.depth) else {
                return self.describe_unhandled(search);
            };
            let place = (frame.compiled, frame.point.site);
            search.clause = frame.point.clause;
            search.trace = self.exceptions.traces.extend(search.trace, place);
        }
    }

    fn catches(&mut self, wanted: TypeId, mut thrown: TypeId, wraps: bool) -> bool {
        let types = &mut self.runtime.types;
        if wraps && wanted != thrown && !types.is_exception(thrown) {
            thrown = types.library_type("System.Runtime.CompilerServices.RuntimeWrappedException");
        }
        types.is_assignable(thrown, wanted)
    }

    pub(super) fn end_filter(&mut self, accepts: bool) -> Outcome {
        let Some(&super::stack::Interruption {
            depth,
            errand: Errand::Filter(mut search),
            ..
        }) = self.stack.interruptions.last()
        else {
            return Err(Fatal::corrupt("`endfilter` was reached, and no filter is running").into());
        };
        self.unwind_to(depth);
        if accepts {
            return self.begin_unwinding(
                search,
                Goal {
                    depth: search.depth,
                    clause: search.clause,
                },
            );
        }
        let clauses = self
            .frame(search.depth)
            .map_or(&[][..], |frame| &frame.info.clauses);
        search.clause = search
            .clause
            .and_then(|number| clauses[number as usize].outer);
        self.search(search)
    }

    fn begin_unwinding(&mut self, search: Search, goal: Goal) -> Outcome {
        self.publish_trace(&search)?;
        let exception = self.release(search.exception);
        self.continue_unwinding(exception, goal.to_bits())
    }

    /// Starts from the clauses around the current instruction, which after a `finally` are the ones
    /// outside it.
    pub(super) fn continue_unwinding(&mut self, exception: Address, goal_bits: u64) -> Outcome {
        let goal = Goal::from_bits(goal_bits);
        let lost = || {
            Fatal::corrupt("a `finally` block's record of where to go next was overwritten").into()
        };
        for depth in (goal.depth..=self.stack.depth).rev() {
            let errand = self
                .stack
                .interruption_of(depth)
                .map(|interruption| interruption.errand);
            match (errand, goal.clause.is_none() && depth == goal.depth) {
                (Some(Errand::Filter(_)), true) => {
                    self.unwind_to(depth + 2);
                    return self.end_filter(false);
                }
                (Some(errand), true) => {
                    self.unwind_to(depth);
                    self.is_at_step = matches!(errand, Errand::Host { was_at_step: true });
                    return Err(self
                        .exceptions
                        .unhandled
                        .take()
                        .map_or_else(lost, Trap::from));
                }
                (None | Some(Errand::Throw), false) => {}
                _ => break,
            }
            let Some(frame) = self.frame(depth) else {
                continue;
            };
            let mut clauses = std::iter::successors(frame.point.clause, |&n| {
                frame.info.clauses[n as usize].outer
            });
            let is_next = |&number: &u32| {
                frame.info.clauses[number as usize].catches == Catches::Finally
                    || (depth, Some(number)) == (goal.depth, goal.clause)
            };
            if let Some(handler) = clauses
                .find(is_next)
                .and_then(|number| frame.info.clauses[number as usize].handler)
            {
                let handler = self.code.compiled[frame.compiled as usize]
                    .start
                    .plus(handler);
                self.unwind_to(depth);
                (self.stack.pc, self.received) = (handler, [exception.0, goal_bits]);
                self.limits.fuel -= 64;
                return Ok(None);
            }
        }
        Err(lost())
    }

    /// `search.depth` is that of the frame whose errand the exception has left.
    fn describe_unhandled(&mut self, search: Search) -> Outcome {
        self.publish_trace(&search)?;
        let exception = self.runtime.memory.pointer(search.exception.slot);
        let name = self.runtime.types.display(self.type_of(exception)?);
        let stack = self.trace_sites(search.trace);
        let help = self
            .exceptions
            .advice
            .take()
            .filter(|(kind, _)| name.contains(&format!("{kind:?}")))
            .map(|(_, help)| help.to_string());
        let fatal = Fatal {
            stack,
            help,
            ..Fatal::new(
                FatalKind::Unhandled(name.clone()),
                format!("Unhandled exception. {name}"),
            )
        };
        if self
            .stack
            .interruptions
            .iter()
            .any(|interruption| matches!(interruption.errand, Errand::Describe(..)))
        {
            return Err(self.exceptions.unhandled.take().unwrap_or(fatal).into());
        }
        self.exceptions.unhandled = Some(fatal);
        self.runtime.heap.set_overdrawn(true);
        self.call_runtime(
            Errand::Describe(search.exception, search.depth),
            "Describe",
            &[exception.0],
        )
        .map(|()| None)
    }

    /// As on .NET, the pending `finally` blocks still run.
    pub(super) fn unwind_unhandled(
        &mut self,
        exception: Handle,
        depth: usize,
        text: Address,
    ) -> Outcome {
        let text = String::from_utf16_lossy(&self.read_string(text)?);
        self.exceptions
            .unhandled
            .iter_mut()
            .for_each(|fatal| fatal.message = format!("Unhandled exception. {text}"));
        let exception = self.release(exception);
        self.continue_unwinding(
            exception,
            Goal {
                depth,
                clause: None,
            }
            .to_bits(),
        )
    }
}
