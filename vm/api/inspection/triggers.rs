//! The breakpoints that are set, and which of them an instruction, a collection or a throw meets.

use std::collections::BTreeMap;

use crate::exec::{Frame, HeapObserver, Machine, Stepping};
use crate::heap::{Collection, Fate, Plan};
use crate::inspect::state::{BreakpointId, Cause, Hit, Move, note_throw, type_at};
use crate::lower::Catches;
use crate::memory::Address;
use crate::runtime::DeclaredSite;
use crate::types::TypeId;

/// A breakpoint, with its names looked up.
pub(super) enum Trigger {
    Instructions(Vec<DeclaredSite>),
    /// Of this generation or an older one.
    Collection(u8),
    /// Of a type with this name or one derived from it, or with `None` of anything.
    Throw(Option<String>),
    UnhandledThrow,
    /// Of the object that is at this address now. `None` once it has been collected.
    Move(Option<Address>),
}

#[derive(Default)]
pub(super) struct Triggers {
    by_id: BTreeMap<BreakpointId, Trigger>,
    ids_given: u32,
    /// The program is running, and is to pause at them.
    pub are_armed: bool,
    /// Met by collections, and waiting for the program's next instruction.
    pub pending: Vec<Hit>,
}

impl Triggers {
    pub fn add(&mut self, trigger: Trigger) -> BreakpointId {
        self.ids_given += 1;
        let id = BreakpointId(self.ids_given);
        self.by_id.insert(id, trigger);
        id
    }

    pub fn remove(&mut self, id: BreakpointId) -> Option<Trigger> {
        self.by_id.remove(&id)
    }

    /// Empty for a breakpoint that is not on instructions.
    pub fn sites_of(&self, id: BreakpointId) -> &[DeclaredSite] {
        self.by_id.get(&id).map_or(&[], Trigger::sites)
    }

    pub fn all_sites(&self) -> Vec<DeclaredSite> {
        self.by_id
            .values()
            .flat_map(Trigger::sites)
            .copied()
            .collect()
    }

    pub fn has_any_on_throws(&self) -> bool {
        let mut triggers = self.by_id.values();
        triggers.any(|trigger| matches!(trigger, Trigger::Throw(_) | Trigger::UnhandledThrow))
    }

    pub fn hits_at(&self, site: DeclaredSite) -> Vec<Hit> {
        self.hits(Cause::Reached, |trigger| trigger.sites().contains(&site))
    }

    fn hits(&self, cause: Cause, is_met: impl Fn(&Trigger) -> bool) -> Vec<Hit> {
        self.by_id
            .iter()
            .filter(|(_, trigger)| is_met(trigger))
            .map(|(&breakpoint, _)| Hit { breakpoint, cause })
            .collect()
    }
}

impl Trigger {
    fn sites(&self) -> &[DeclaredSite] {
        match self {
            Self::Instructions(sites) => sites,
            _ => &[],
        }
    }
}

impl HeapObserver<Machine> for Triggers {
    fn planned(&mut self, plan: &Plan) {
        for (&breakpoint, trigger) in &mut self.by_id {
            let Trigger::Move(Some(object)) = *trigger else {
                continue;
            };
            let cause = match plan.fate(object) {
                Fate::Stays => continue,
                Fate::MovesTo(new) => {
                    *trigger = Trigger::Move(Some(new));
                    Cause::Moved(Move::in_collection(&plan.collection, object, new))
                }
                Fate::Dies => {
                    *trigger = Trigger::Move(None);
                    Cause::Freed(object)
                }
            };
            if self.are_armed {
                self.pending.push(Hit { breakpoint, cause });
            }
        }
    }

    fn collected(&mut self, machine: &mut Machine, collection: &Collection) {
        if !self.are_armed {
            return;
        }
        let hits = self.hits(Cause::Collected(*collection), |trigger| match *trigger {
            Trigger::Collection(generation) => generation <= collection.generation,
            _ => false,
        });
        self.pending.extend(hits);
        if !self.pending.is_empty() {
            machine.debugging.step(Stepping::NextInstruction);
        }
    }
}

/// The breakpoints that the throw of this object meets.
pub(super) fn hits_of_throw(machine: &mut Machine, exception: Address) -> Vec<Hit> {
    let Some(thrown) = type_at(machine, exception) else {
        return Vec::new();
    };
    note_throw(machine, exception);
    let is_unhandled = !may_be_caught(machine, thrown);
    let types = &mut machine.runtime.types;
    let ancestors = types.ancestors(thrown);
    let names: Vec<String> = ancestors.into_iter().map(|ty| types.display(ty)).collect();

    let triggers: &Triggers = machine.observers.get_or_default::<Triggers>();
    let mut hits = triggers.hits(Cause::Thrown(exception), |trigger| match trigger {
        Trigger::Throw(None) => true,
        Trigger::Throw(Some(wanted)) => names.iter().any(|name| is_type_called(name, wanted)),
        _ => false,
    });
    if is_unhandled {
        let is_met = |trigger: &Trigger| matches!(trigger, Trigger::UnhandledThrow);
        hits.extend(triggers.hits(Cause::Unhandled(exception), is_met));
    }
    hits
}

/// Type arguments do not count, and the namespace or the enclosing class may be left out.
pub(super) fn is_type_called(name: &str, wanted: &str) -> bool {
    let class = name.split('[').next().unwrap_or(name);
    class
        .strip_suffix(&wanted.replace('/', "+"))
        .is_some_and(|prefix| prefix.is_empty() || prefix.ends_with(['.', '+']))
}

/// It errs on the side of yes: what a filter will say is not known until it runs, and a thrown
/// object that is no exception may be wrapped in one.
fn may_be_caught(machine: &mut Machine, thrown: TypeId) -> bool {
    let is_exception = machine.runtime.types.is_exception(thrown);
    let top = machine.frames().next().map_or(0, |frame| frame.depth);
    for depth in (machine.reach_of_throw()..=top).rev() {
        let Some(frame) = machine.frame(depth) else {
            continue;
        };
        // What is thrown in a filter ends only that filter.
        if frame.point.is_in_filter {
            return true;
        }
        for catches in clauses_around(&frame) {
            let types = &mut machine.runtime.types;
            match catches {
                Catches::Filter(_) => return true,
                Catches::Type(ty) if !is_exception || types.is_assignable(thrown, ty) => {
                    return true;
                }
                Catches::Type(_) | Catches::Finally | Catches::Nothing => {}
            }
        }
    }
    false
}

/// What each clause around the frame's instruction catches, from the innermost.
fn clauses_around(frame: &Frame) -> Vec<Catches<u32>> {
    let mut clauses = Vec::new();
    let mut next = frame.point.clause;
    while let Some(number) = next {
        let clause = frame.info.clauses[number as usize];
        clauses.push(clause.catches);
        next = clause.outer;
    }
    clauses
}
