//! The first pass: goes outwards through the clauses of each frame, until one takes the exception.
//!
//! A filter runs as a call of the machine's, on top of the frame that threw, and the search goes on
//! when it ends.

use crate::exec::event::Outcome;
use crate::exec::frame::Frame;
use crate::exec::machine::Machine;
use crate::exec::pc::Pc;
use crate::exec::thread::{MachineCall, Purpose, Search, UnwindGoal};
use crate::exec::trap::Fatal;
use crate::lower::Catches;
use crate::memory::Address;
use crate::types::{KnownType, MethodId, TypeId, Types};

impl Machine {
    pub(in crate::exec::run) fn search_for_handler(&mut self, mut search: Search) -> Outcome {
        let thrown = self.type_of(self.held(search.exception))?;
        let mut can_be_caught = true;
        loop {
            while let Some(number) = search.clause {
                let frame = self.frame_of(&search);
                let clause = frame.info.clauses[number as usize];
                let method = frame.info.method();
                match clause.catches {
                    Catches::Type(wanted) => {
                        if catches(&mut self.runtime.types, method, wanted, thrown) {
                            return self.accept(search, number);
                        }
                    }
                    Catches::Filter(entry) => {
                        return self.start_filter(search, frame.pc_of(entry), frame.fp);
                    }
                    Catches::Finally | Catches::Nothing => {}
                }
                search.clause = clause.outer;
            }

            can_be_caught &= !self
                .frame(search.depth)
                .is_some_and(|frame| frame.info.is_callback);
            search.depth -= 1;
            if self.frame(search.depth).is_none() {
                // The machine called that frame, and the frame that waits is one depth further.
                search.depth -= 1;
                let call = self.thread.stack.machine_call_from(search.depth);
                match call.map(|call| call.purpose) {
                    // The runtime raised the exception for the waiting frame's instruction.
                    Some(Purpose::Throw) => {}
                    // An exception that leaves a filter is dropped, and the filter has said no.
                    Some(Purpose::Filter(_)) => {
                        let caller_depth = search.depth;
                        let goal = UnwindGoal::MachineCall { caller_depth };
                        return self.begin_unwinding(search, goal);
                    }
                    _ => return self.describe_unhandled(search),
                }
            }
            let Some(frame) = Frame::at(&self.thread.stack, &self.linker.code, search.depth) else {
                return self.describe_unhandled(search);
            };
            let site = frame.point.site;
            search.clause = frame.point.clause.filter(|_| can_be_caught);
            search.trace = self.traces.extend(search.trace, frame.code, site);
        }
    }

    /// The frame whose clause the search has come to.
    fn frame_of(&self, search: &Search) -> Frame<'_> {
        let frame = self.frame(search.depth);
        frame.expect("a clause belongs to a frame")
    }

    /// The filter reaches its method's variables by their distance from its own frame.
    fn start_filter(&mut self, search: Search, entry: Pc, owner_fp: Address) -> Outcome {
        self.store_trace(&search)?;
        self.call_code(Purpose::Filter(search), entry, &[])?;
        self.require_room()?;
        let distance_to_owner = owner_fp - self.thread.stack.fp();
        self.thread.received = [self.held(search.exception).0, distance_to_owner];
        Ok(None)
    }

    pub(in crate::exec::run) fn end_filter(&mut self, accepts: bool) -> Outcome {
        let Some(&MachineCall {
            caller_depth,
            purpose: Purpose::Filter(mut search),
            ..
        }) = self.thread.stack.machine_calls().last()
        else {
            return Err(Fatal::corrupt("`endfilter` was reached, and no filter is running").into());
        };
        self.unwind_to(caller_depth);
        let number = search.clause.expect("a filter runs for a clause");
        if accepts {
            return self.accept(search, number);
        }
        search.clause = self.frame_of(&search).info.clauses[number as usize].outer;
        self.search_for_handler(search)
    }

    /// Ends the search at a clause of the frame that it has come to.
    fn accept(&mut self, search: Search, clause: u32) -> Outcome {
        let depth = search.depth;
        self.begin_unwinding(search, UnwindGoal::Handler { depth, clause })
    }

    fn begin_unwinding(&mut self, search: Search, goal: UnwindGoal) -> Outcome {
        self.store_trace(&search)?;
        let exception = self.release(search.exception);
        self.unwind(exception, goal)
    }
}

/// Whether a clause of `method` for the type `wanted` takes an object of the type `thrown`. An
/// assembly can ask to see a thrown object that is no exception as a `RuntimeWrappedException`.
fn catches(types: &mut Types, method: MethodId, wanted: TypeId, thrown: TypeId) -> bool {
    let is_wrapped =
        types.wraps_thrown_objects(method) && wanted != thrown && !types.is_exception(thrown);
    let seen = if is_wrapped {
        types.known_type(KnownType::RuntimeWrappedException)
    } else {
        thrown
    };
    types.is_assignable(seen, wanted)
}
