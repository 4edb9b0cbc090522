//! Runs a program part of the way: to a label, to a breakpoint, or by steps.

use crate::api::{Error, Vm};
use crate::exec::Event;
use crate::inspect::state::{Stop, shown_frames};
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
        let labelled = self.labelled(Some(method), label)?;
        let types = &self.machine.runtime.types;
        let sites: Vec<DeclaredSite> = labelled
            .iter()
            .map(|site| site.as_declared(types))
            .collect();
        self.mark_instructions(&sites);
        let stop = self.pursue(Goal::Only(&sites));
        self.mark_instructions(&[]);
        match stop? {
            Stop::Exited(code) => Err(Error::usage(
                format!("the program ended with exit code {code} before `{label}` in `{method}`"),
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
        self.run_until_below(1)
    }

    /// Runs until the current method has ended.
    pub fn step_out(&mut self) -> Result<Stop, Error> {
        self.run_until_below(0)
    }

    fn run_until_below(&mut self, levels_up: usize) -> Result<Stop, Error> {
        let types = &self.machine.runtime.types;
        let own =
            shown_frames(&self.machine).find(|(_, site)| !types.is_library_method(site.method));
        self.pursue(own.map_or(Goal::NextInstruction, |(depth, _)| {
            Goal::Below(depth + levels_up)
        }))
    }

    fn pursue(&mut self, goal: Goal) -> Result<Stop, Error> {
        if self.machine.is_idle() {
            self.machine.observe();
        }
        let are_armed = !matches!(goal, Goal::Only(_));
        self.breakpoints().are_armed = are_armed;
        self.machine.pauses_on_throw = are_armed && self.breakpoints().watch_throws();
        self.machine.steps_below = if let Goal::Below(depth) = goal {
            depth
        } else {
            0
        };
        let stop = loop {
            self.machine.is_stepping = matches!(goal, Goal::NextInstruction);
            if let Some(stop) = self
                .advance_program()
                .map(|event| self.stop_for(event, goal))
                .transpose()
            {
                break stop;
            }
        };
        (
            self.machine.is_stepping,
            self.machine.steps_below,
            self.machine.pauses_on_throw,
        ) = (false, 0, false);
        let collections = self.heap().collection_count(0);
        let breakpoints = self.breakpoints();
        (breakpoints.are_armed, breakpoints.collections_at_pause) = (false, collections);
        stop
    }

    fn stop_for(&mut self, event: Event, goal: Goal) -> Option<Stop> {
        let mut hits = std::mem::take(&mut self.breakpoints().pending);
        let has_arrived = match event {
            Event::Exited(code) => return Some(Stop::Exited(code)),
            Event::Thrown(exception) => {
                hits.extend(self.hits_of_throw(exception));
                false
            }
            _ => {
                let frame = self.machine.frames().next()?;
                let depth = frame.depth;
                let site = frame
                    .call_sites()
                    .next()?
                    .as_declared(&self.machine.runtime.types);
                if self.breakpoints().are_armed {
                    hits.extend(self.breakpoints().hits_at(site));
                }
                match goal {
                    Goal::Nowhere => false,
                    Goal::NextInstruction => true,
                    Goal::Below(limit) => depth < limit,
                    Goal::Only(sites) => sites.contains(&site),
                }
            }
        };
        if !hits.is_empty() {
            Some(Stop::Hit(hits))
        } else if self.take_interruption() {
            Some(Stop::Interrupted)
        } else {
            has_arrived.then_some(Stop::Stepped)
        }
    }
}
