//! The breakpoints that are set, and which of them an instruction, a collection or a throw meets.

use std::collections::BTreeMap;

use super::places::suggestion;
use crate::api::{Error, Vm};
use crate::exec::{HeapObserver, Machine};
use crate::heap::{Collection, Fate, OLDEST, Plan};
use crate::inspect::Location;
use crate::inspect::state::{
    Breakpoint, BreakpointId, Cause, Hit, Move, observer_or_default, type_at,
};
use crate::lower::Catches;
use crate::memory::Address;
use crate::runtime::{CodeSite, DeclaredSite};
use crate::types::TypeId;

enum Trigger {
    Instructions(Vec<(CodeSite, DeclaredSite)>),
    Collection(u8),
    Exception(Option<String>),
    UnhandledException,
    /// `None` once the object has been collected.
    Move(Option<Address>),
}

#[derive(Default)]
pub(super) struct Breakpoints {
    triggers: BTreeMap<BreakpointId, Trigger>,
    ids_given: u32,
    /// The program is running, and is to pause at them.
    pub are_armed: bool,
    /// Met by collections, and waiting for the program's next instruction.
    pub pending: Vec<Hit>,
    /// The first collection since this was last cleared.
    pub first_collection: Option<Collection>,
    /// How many collections there had been when the program last paused.
    pub collections_at_pause: u64,
}

impl HeapObserver for Breakpoints {
    fn planned(&mut self, plan: &Plan) {
        for (&breakpoint, trigger) in &mut self.triggers {
            let Trigger::Move(Some(object)) = *trigger else {
                continue;
            };
            let (now, cause) = match plan.fate(object) {
                Fate::Stays => continue,
                Fate::MovesTo(new) => (Some(new), Cause::Moved(Move::in_plan(plan, object, new))),
                Fate::Dies => (None, Cause::Freed(object)),
            };
            *trigger = Trigger::Move(now);
            self.pending
                .extend(self.are_armed.then_some(Hit { breakpoint, cause }));
        }
    }

    fn collected(&mut self, machine: &mut Machine, collection: &Collection) {
        self.first_collection.get_or_insert(*collection);
        if self.are_armed {
            let covers = |trigger: &Trigger| matches!(*trigger, Trigger::Collection(age) if age <= collection.generation);
            self.pending
                .extend(self.hits(Cause::Collected(*collection), covers));
            machine.is_stepping |= !self.pending.is_empty();
        }
    }
}

impl Breakpoints {
    fn hits(&self, cause: Cause, is_met: impl Fn(&Trigger) -> bool) -> Vec<Hit> {
        let met = self.triggers.iter().filter(|(_, trigger)| is_met(trigger));
        met.map(|(&breakpoint, _)| Hit { breakpoint, cause })
            .collect()
    }

    pub fn hits_at(&self, site: DeclaredSite) -> Vec<Hit> {
        self.hits(Cause::Reached, |trigger| matches!(trigger, Trigger::Instructions(sites) if sites.iter().any(|&(_, declared)| declared == site)))
    }

    pub fn watch_throws(&self) -> bool {
        self.triggers
            .values()
            .any(|trigger| matches!(trigger, Trigger::Exception(_) | Trigger::UnhandledException))
    }
}

impl Vm {
    /// Makes [`resume`](Self::resume) and the stepping methods pause there. Nothing else heeds
    /// breakpoints.
    ///
    /// ```
    /// # use cilvm::{Options, Program, Vm};
    /// # let program = Program::from_file("il-samples/pin-vs-aspointer.il")?;
    /// # let mut vm = Vm::new(&program, Options::default())?;
    /// vm.add_breakpoint(&cilvm::Breakpoint::Collection(2))?;
    /// assert!(matches!(vm.resume()?, cilvm::Stop::Hit(_)));
    /// assert_eq!(vm.heap().collection_count(2), 1);
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn add_breakpoint(&mut self, breakpoint: &Breakpoint) -> Result<BreakpointId, Error> {
        let trigger = match breakpoint {
            Breakpoint::Line { file, line } => {
                let sites = self.on_line(file.as_deref(), *line)?;
                self.trigger_at(sites)
            }
            Breakpoint::Label { method, label } => {
                let sites = self.labelled(method.as_deref(), label)?;
                self.trigger_at(sites)
            }
            Breakpoint::Method(name) => {
                let sites = self.method_starts(name)?;
                self.trigger_at(sites)
            }
            Breakpoint::Collection(generation) => {
                Trigger::Collection(checked_generation(*generation)?)
            }
            Breakpoint::Exception(name) => Trigger::Exception(
                name.as_deref()
                    .map(|name| self.known_type(name))
                    .transpose()?,
            ),
            Breakpoint::UnhandledException => Trigger::UnhandledException,
            Breakpoint::Move(watch) => {
                let gone =
                    || Error::usage("the object has been collected, or is another `Vm`'s", None);
                Trigger::Move(Some(self.heap().get(*watch).ok_or_else(gone)?.address))
            }
        };
        let breakpoints = self.breakpoints();
        breakpoints.ids_given += 1;
        let id = BreakpointId(breakpoints.ids_given);
        breakpoints.triggers.insert(id, trigger);
        self.mark_instructions(&[]);
        Ok(id)
    }

    /// Returns whether there was one.
    pub fn remove_breakpoint(&mut self, id: BreakpointId) -> bool {
        let existed = self.breakpoints().triggers.remove(&id).is_some();
        self.mark_instructions(&[]);
        existed
    }

    /// The instructions that a breakpoint on a line, a label or a method stands before.
    pub fn breakpoint_locations(&self, id: BreakpointId) -> Vec<Location> {
        match self
            .machine
            .observer::<Breakpoints>()
            .and_then(|breakpoints| breakpoints.triggers.get(&id))
        {
            Some(Trigger::Instructions(sites)) => {
                let types = &self.machine.runtime.types;
                sites
                    .iter()
                    .filter_map(|&(site, _)| self.program.symbols.site_location(types, site))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn trigger_at(&self, sites: Vec<CodeSite>) -> Trigger {
        let types = &self.machine.runtime.types;
        Trigger::Instructions(
            sites
                .into_iter()
                .map(|site| (site, site.as_declared(types)))
                .collect(),
        )
    }

    pub(super) fn breakpoints(&mut self) -> &mut Breakpoints {
        observer_or_default(&mut self.machine)
    }

    /// Has the machine pause at the breakpoints' instructions, and at `others`.
    pub(super) fn mark_instructions(&mut self, others: &[DeclaredSite]) {
        let mut marked = others.to_vec();
        for trigger in self.breakpoints().triggers.values() {
            if let Trigger::Instructions(sites) = trigger {
                marked.extend(sites.iter().map(|&(_, declared)| declared));
            }
        }
        self.machine.set_breakpoints(marked);
    }

    pub(super) fn hits_of_throw(&mut self, exception: Address) -> Vec<Hit> {
        let Some(ty) = type_at(&self.machine, exception) else {
            return Vec::new();
        };
        let is_unhandled = !may_be_caught(&mut self.machine, ty);
        let types = &mut self.machine.runtime.types;
        let names: Vec<String> = types
            .ancestors(ty)
            .into_iter()
            .map(|level| types.display(level))
            .collect();
        let is_wanted = |wanted: &str| names.iter().any(|name| is_type_called(name, wanted));
        let is_thrown = |trigger: &Trigger| matches!(trigger, Trigger::Exception(name) if name.as_deref().is_none_or(is_wanted));
        let breakpoints = self.breakpoints();
        let unhandled = breakpoints.hits(Cause::Unhandled(exception), |trigger| {
            is_unhandled && matches!(trigger, Trigger::UnhandledException)
        });
        [
            breakpoints.hits(Cause::Thrown(exception), is_thrown),
            unhandled,
        ]
        .concat()
    }

    /// A misspelt name would otherwise just never be met.
    fn known_type(&self, wanted: &str) -> Result<String, Error> {
        let names: Vec<String> = self.machine.runtime.types.class_names().collect();
        if names.iter().any(|name| is_type_called(name, wanted)) {
            return Ok(wanted.to_owned());
        }
        let short_names = names
            .iter()
            .filter_map(|name| name.rsplit(['.', '+']).next());
        let help = suggestion(wanted, names.iter().map(String::as_str).chain(short_names));
        Err(Error::usage(format!("there is no type `{wanted}`"), help))
    }
}

/// Type arguments do not count, and the namespace or the enclosing class may be left out.
fn is_type_called(name: &str, wanted: &str) -> bool {
    let class = name.split('[').next().unwrap_or(name);
    class
        .strip_suffix(&wanted.replace('/', "+"))
        .is_some_and(|rest| rest.is_empty() || rest.ends_with(['.', '+']))
}

pub(super) fn checked_generation(generation: u8) -> Result<u8, Error> {
    match generation {
        ..=OLDEST => Ok(generation),
        _ => Err(Error::usage(
            format!("there is no generation {generation}; they go from 0 to {OLDEST}"),
            None,
        )),
    }
}

/// What a filter will say is not known until it runs, and a thrown object that is no exception may
/// be wrapped in one.
fn may_be_caught(machine: &mut Machine, thrown: TypeId) -> bool {
    let is_exception = machine.runtime.types.is_exception(thrown);
    let top = machine.frames().next().map_or(0, |frame| frame.depth);
    (machine.reach_of_throw()..=top).rev().any(|depth| {
        let Some(frame) = machine.frame(depth) else {
            return false;
        };
        let clause = |number: Option<u32>| number.map(|number| frame.info.clauses[number as usize]);
        let clauses: Vec<_> =
            std::iter::successors(clause(frame.point.clause), |inner| clause(inner.outer))
                .collect();
        frame.point.is_in_filter
            || clauses.into_iter().any(|clause| match clause.catches {
                Catches::Type(wanted) => {
                    !is_exception || machine.runtime.types.is_assignable(thrown, wanted)
                }
                Catches::Filter(_) => true,
                Catches::Finally | Catches::Nothing => false,
            })
    })
}
