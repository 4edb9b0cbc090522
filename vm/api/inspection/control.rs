//! Runs a program part of the way: to a label, to a breakpoint, or by steps.

use super::statements::Standing;
use super::triggers::hits_of_throw;
use crate::api::{Error, Vm};
use crate::exec::{Event, Stepping};
use crate::inspect::state::{ShownCall, Stop, shown_calls};
use crate::runtime::{DeclaredSite, ThreadId};
use crate::types::Types;

/// Where to pause if no breakpoint comes first.
#[derive(Clone, Copy)]
enum Goal<'a> {
    Nowhere,
    NextInstruction,
    /// The next instruction of a frame whose depth is less than this.
    Below(usize),
    /// The next instruction that is fit for the landing. With a limit, only frames whose depth is
    /// less than that count, and it sinks as they return.
    Source {
        landing: Landing,
        limit: Option<usize>,
    },
    /// One of these instructions, whatever breakpoints lie on the way.
    Only(&'a [DeclaredSite]),
}

/// Which instructions end a step through source.
#[derive(Clone, Copy)]
enum Landing {
    /// The first of a statement.
    Statement,
    /// That, or any of an assembly that has no PDB.
    StatementOrBareInstruction,
    /// Any that the compiler has not hidden.
    Visible,
}

impl Landing {
    fn is_at(self, standing: Standing) -> bool {
        match (self, standing) {
            (_, Standing::StartsStatement) => true,
            (Self::StatementOrBareInstruction, Standing::WithoutSource) => true,
            (Self::Visible, _) => standing != Standing::Hidden,
            _ => false,
        }
    }
}

impl Goal<'_> {
    fn stepping(self) -> Stepping {
        match self {
            Self::Nowhere | Self::Only(_) => Stepping::Off,
            Self::NextInstruction => Stepping::NextInstruction,
            Self::Below(depth) => Stepping::Below(depth),
            Self::Source { limit, .. } => limit.map_or(Stepping::NextInstruction, Stepping::Below),
        }
    }

    /// What is left of it on another thread, whose depths have nothing to do with the first's.
    fn at_any_depth(self) -> Self {
        match self {
            Self::Below(_) => Self::NextInstruction,
            Self::Source { landing, .. } => Self::Source {
                landing,
                limit: None,
            },
            other => other,
        }
    }

    /// Is told of each pause on the way.
    fn is_reached_at(&mut self, types: &Types, site: DeclaredSite, depth: usize) -> bool {
        match self {
            Self::Nowhere => false,
            Self::NextInstruction => true,
            Self::Below(limit) => depth < *limit,
            Self::Source { landing, limit } => {
                if let Some(limit) = limit {
                    if depth >= *limit {
                        return false;
                    }
                    // The rest of the caller's statement may make calls of its own.
                    *limit = depth + 1;
                }
                landing.is_at(Standing::of(types, site))
            }
            Self::Only(sites) => sites.contains(&site),
        }
    }
}

impl Vm {
    /// Runs until the instruction with this label is next. If it is next already, runs until it is
    /// next again.
    ///
    /// Once a `Vm` has been asked to pause, it runs the program's own methods unoptimised.
    ///
    /// ```
    /// # use cilvm::{Options, Program, Vm};
    /// # let program = Program::from_file("il-samples/pin-vs-aspointer.il")?;
    /// # let mut vm = Vm::new(&program, Options::default())?;
    /// vm.run_to("Program::Main", "before_gc")?;
    /// assert_eq!(vm.local("pin")?.address(), vm.local("heldPointer")?.address());
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn run_to(&mut self, method: &str, label: &str) -> Result<(), Error> {
        let sites = self.sites_labelled(Some(method), label)?;
        self.run_to_sites(&sites, &format!("`{label}` in `{method}`"))
    }

    /// `place` is what an error calls them.
    pub(super) fn run_to_sites(
        &mut self,
        sites: &[DeclaredSite],
        place: &str,
    ) -> Result<(), Error> {
        self.mark_instructions(sites);
        let stop = self.pursue(Goal::Only(sites));
        self.mark_instructions(&[]);
        match stop? {
            Stop::Exited(code) => {
                let message = format!("the program ended with exit code {code} before {place}");
                Err(Error::usage(message, None))
            }
            Stop::Returned => Err(Error::usage(
                format!("the call returned before {place}"),
                None,
            )),
            Stop::Interrupted => Err(self.interrupted()),
            _ => Ok(()),
        }
    }

    /// Runs until a breakpoint, an interruption or the end.
    pub fn resume(&mut self) -> Result<Stop, Error> {
        self.pursue(Goal::Nowhere)
    }

    /// Runs until the program's next IL instruction, in whatever method. The first step runs none
    /// of them.
    ///
    /// [`position`](Self::position) then gives that instruction. The core library is run through.
    pub fn step(&mut self) -> Result<Stop, Error> {
        self.pursue(Goal::NextInstruction)
    }

    /// As [`step`](Self::step), but through the methods that the instruction calls.
    pub fn step_over(&mut self) -> Result<Stop, Error> {
        match self.current_call() {
            Some(call) => self.pursue(Goal::Below(call.depth + 1)),
            None => self.step(),
        }
    }

    /// Runs until the current method has ended.
    pub fn step_out(&mut self) -> Result<Stop, Error> {
        match self.current_call() {
            Some(call) => self.pursue(Goal::Below(call.depth)),
            None => self.step(),
        }
    }

    /// Runs until the next statement of the source starts, in whatever method. In IL text, and in
    /// an assembly that has no PDB, that is the next instruction.
    ///
    /// Code that a compiler has made up is run through. So is an assembly without a PDB, unless the
    /// step starts in one.
    ///
    /// ```
    /// # let mut vm = cilvm::Vm::from_file("tests/assemblies/programs/steps.dll")?;
    /// vm.step_statement()?;
    /// let location = vm.position().and_then(|frame| frame.location).unwrap();
    /// assert_eq!(location.text(), "int total = Twice(1) + Twice(2);");
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn step_statement(&mut self) -> Result<Stop, Error> {
        let landing = self.next_landing();
        let limit = None;
        self.pursue(Goal::Source { landing, limit })
    }

    /// As [`step_statement`](Self::step_statement), but through the methods that the statement
    /// calls.
    pub fn step_over_statement(&mut self) -> Result<Stop, Error> {
        let landing = self.next_landing();
        let limit = self.current_call().map(|call| call.depth + 1);
        self.pursue(Goal::Source { landing, limit })
    }

    /// As [`step_out`](Self::step_out), and then on through any code that a compiler has made up.
    pub fn step_out_to_statement(&mut self) -> Result<Stop, Error> {
        let landing = Landing::Visible;
        let limit = self.current_call().map(|call| call.depth);
        self.pursue(Goal::Source { landing, limit })
    }

    fn next_landing(&self) -> Landing {
        let types = &self.machine.runtime.types;
        let site = self.current_call().map(|call| call.site.as_declared(types));
        match site.map(|site| Standing::of(types, site)) {
            None | Some(Standing::WithoutSource) => Landing::StatementOrBareInstruction,
            Some(_) => Landing::Statement,
        }
    }

    /// The innermost of the program's own methods that a backtrace shows.
    pub(super) fn current_call(&self) -> Option<ShownCall> {
        let types = &self.machine.runtime.types;
        shown_calls(&self.machine).find(|call| types.is_user_method(call.site.method))
    }

    fn pursue(&mut self, goal: Goal) -> Result<Stop, Error> {
        if self.machine.is_idle() {
            self.machine.observe();
        }
        if !matches!(goal, Goal::Only(_)) {
            self.arm_breakpoints();
        }
        let stop = self.run_until_stop(goal);
        self.disarm_breakpoints();
        self.machine.debugging.step(Stepping::Off);
        // Once a call has ended, the pause beneath it is current again.
        if stop.is_ok() && !self.has_call_returned() {
            self.collections_at_pause = self.heap().collection_count(0);
        }
        stop
    }

    fn arm_breakpoints(&mut self) {
        let triggers = self.triggers();
        triggers.are_armed = true;
        let pauses_on_throw = triggers.has_any_on_throws();
        self.machine.debugging.pause_on_throw(pauses_on_throw);
    }

    fn disarm_breakpoints(&mut self) {
        self.triggers().are_armed = false;
        self.machine.debugging.pause_on_throw(false);
    }

    fn run_until_stop(&mut self, mut goal: Goal) -> Result<Stop, Error> {
        let mut thread = self.machine.viewed_thread();
        loop {
            // A collection or an interruption may have asked for a pause of its own since.
            self.machine.debugging.step_thread(goal.stepping(), thread);
            let event = self.advance_program()?;
            if self.machine.debugging.has_lost_thread() {
                thread = self.machine.viewed_thread();
                goal = goal.at_any_depth();
            }
            if let Some(stop) = self.stop_for(event, &mut goal, thread) {
                return Ok(stop);
            }
        }
    }

    /// `None` if the event is no reason to stop.
    fn stop_for(&mut self, event: Event, goal: &mut Goal, stepped: ThreadId) -> Option<Stop> {
        let mut hits = std::mem::take(&mut self.triggers().pending);
        let has_arrived = match event {
            Event::Exited(code) => return Some(Stop::Exited(code)),
            Event::Thrown(exception) => {
                hits.extend(hits_of_throw(&mut self.machine, exception));
                false
            }
            Event::Returned(_) if hits.is_empty() => return Some(Stop::Returned),
            Event::Returned(_) => false,
            Event::Step => {
                let frame = self.machine.frames().next()?;
                let depth = frame.depth;
                let site = frame.call_sites().next()?;
                let site = site.as_declared(&self.machine.runtime.types);
                let triggers = self.triggers();
                if triggers.are_armed {
                    hits.extend(triggers.hits_at(site));
                }
                let running = self.machine.scheduler.current();
                let counts =
                    matches!(goal, Goal::Only(_)) || goal.stepping().reaches(running, stepped);
                counts && goal.is_reached_at(&self.machine.runtime.types, site, depth)
            }
        };
        if !hits.is_empty() {
            Some(Stop::Hit(hits))
        } else if self.take_interruption() {
            Some(Stop::Interrupted)
        } else if has_arrived {
            Some(Stop::Stepped)
        } else {
            None
        }
    }
}
