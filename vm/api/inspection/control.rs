//! Runs a program part of the way: to a label, to a breakpoint, or by steps.

use super::triggers::hits_of_throw;
use crate::api::{Error, Vm};
use crate::exec::{Event, Stepping};
use crate::inspect::state::{ShownCall, Stop, shown_calls};
use crate::runtime::DeclaredSite;

/// Where to pause if no breakpoint comes first.
#[derive(Clone, Copy)]
enum Goal<'a> {
    Nowhere,
    NextInstruction,
    /// The next instruction of a frame whose depth is less than this.
    Below(usize),
    /// One of these instructions, whatever breakpoints lie on the way.
    Only(&'a [DeclaredSite]),
}

impl Goal<'_> {
    fn stepping(self) -> Stepping {
        match self {
            Self::Nowhere | Self::Only(_) => Stepping::Off,
            Self::NextInstruction => Stepping::NextInstruction,
            Self::Below(depth) => Stepping::Below(depth),
        }
    }

    fn is_reached_at(self, site: DeclaredSite, depth: usize) -> bool {
        match self {
            Self::Nowhere => false,
            Self::NextInstruction => true,
            Self::Below(limit) => depth < limit,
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

    fn run_until_stop(&mut self, goal: Goal) -> Result<Stop, Error> {
        loop {
            // A collection or an interruption may have asked for a pause of its own since.
            self.machine.debugging.step(goal.stepping());
            let event = self.advance_program()?;
            if let Some(stop) = self.stop_for(event, goal) {
                return Ok(stop);
            }
        }
    }

    /// `None` if the event is no reason to stop.
    fn stop_for(&mut self, event: Event, goal: Goal) -> Option<Stop> {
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
                goal.is_reached_at(site, depth)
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
