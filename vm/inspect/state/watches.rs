//! Objects that are followed from one look at the heap to the next, and what each collection in
//! between did to them.

use std::fmt;
use std::mem::{discriminant, take};

use rustc_hash::{FxHashMap, FxHashSet};

use super::object_info::{ObjectInfo, object_info};
use super::reference::Reference;
use super::roots::{Root, pins};
use crate::exec::{HeapObserver, Machine};
use crate::heap::{Collection, Fate, HeapId, OLDEST, Plan, Region, Strength};
use crate::memory::Address;
use crate::runtime::CodeSite;

/// Under stress an object is visited at every allocation, so only this many visits are kept.
const KEPT_VISITS: usize = 6;

/// An object that is followed through its moves, and not kept alive. To another `Vm` it is no
/// object.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Watch {
    heap: HeapId,
    index: usize,
}

impl Watch {
    /// Its place among the [`watched`] objects, or `None` if it belongs to another heap.
    pub(super) fn index_in(self, heap: HeapId) -> Option<usize> {
        (self.heap == heap).then_some(self.index)
    }
}

/// They count from 1.
impl fmt::Debug for Watch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Watch({})", self.index + 1)
    }
}

/// All that is known of a watched object.
#[derive(Clone)]
pub(crate) struct Watched {
    pub reference: Reference,
    /// The path by which it was watched.
    pub path: Option<String>,
    /// As it was when the watch began.
    pub first: ObjectInfo,
    /// How many collections there had been by then.
    pub earlier_collections: u64,
    pub visit_count: u64,
    /// Oldest first: the first with each kind of outcome, and the latest.
    pub visits: Vec<Visit>,
}

/// A collection of the generation that a watched object was in.
#[derive(Clone)]
pub(crate) struct Visit {
    pub collection: Collection,
    /// Where the program was.
    pub site: Option<CodeSite>,
    /// Where the collection found the object.
    pub address: Address,
    pub outcome: Outcome,
}

#[derive(Clone)]
pub(crate) enum Outcome {
    MovedTo(Address),
    /// By these roots, or with none by being in the pinned object heap.
    Pinned(Vec<Root>),
    /// Nothing held it, and still it kept its address.
    Left,
    Freed,
}

impl Watched {
    /// What a message calls it.
    pub fn title(&self) -> String {
        match &self.path {
            Some(path) => format!("`{path}`"),
            None => format!("the {} from {}", self.first.type_name, self.first.address),
        }
    }

    pub fn first_move(&self) -> Option<&Visit> {
        let mut visits = self.visits.iter();
        visits.find(|visit| matches!(visit.outcome, Outcome::MovedTo(_)))
    }

    /// The number of the collection that freed it.
    pub fn freed_by(&self) -> Option<u64> {
        let last = self.visits.last()?;
        matches!(last.outcome, Outcome::Freed).then_some(last.collection.number)
    }

    /// Why there is no object where the watch leads.
    pub fn reason_for_absence(&self) -> String {
        let title = self.title();
        match self.freed_by() {
            Some(number) => format!("collection {number} freed {title}"),
            None => format!("the program overwrote {title}"),
        }
    }

    fn add_visit(&mut self, visit: Visit) {
        self.visit_count += 1;
        self.visits.push(visit);
        if self.visits.len() > KEPT_VISITS {
            let mut kinds = FxHashSet::default();
            let mut visits = self.visits.iter();
            let repeat = visits.position(|visit| !kinds.insert(discriminant(&visit.outcome)));
            self.visits
                .remove(repeat.expect("there are fewer kinds than visits"));
        }
    }
}

#[derive(Default)]
struct Watches {
    all: Vec<Watched>,
    /// Indices into `all` of those that can still be collected, so that a collection looks only at
    /// its own.
    by_generation: [Vec<usize>; OLDEST as usize + 1],
    /// Of the collection that is running.
    site: Option<CodeSite>,
    pins: FxHashMap<Address, Vec<Root>>,
}

impl HeapObserver<Machine> for Watches {
    fn collecting(&mut self, machine: &Machine, generation: u8) {
        let indices = self.by_generation[..=generation.into()].iter().flatten();
        let objects: FxHashSet<Address> = indices
            .filter_map(|&index| self.all[index].reference.address())
            .collect();
        if objects.is_empty() {
            return;
        }
        self.site = machine.program_site();
        self.pins.clear();
        for pin in pins(machine, &|object| objects.contains(&object)) {
            self.pins.entry(pin.object).or_default().push(pin);
        }
    }

    fn planned(&mut self, plan: &Plan) {
        // The oldest come first, so that no survivor is met again in the generation that it joins.
        for generation in (0..=plan.collection.generation).rev() {
            for index in take(&mut self.by_generation[usize::from(generation)]) {
                let Some(address) = self.all[index].reference.address() else {
                    continue;
                };
                let outcome = self.outcome_for(plan, address);
                if !matches!(outcome, Outcome::Freed) {
                    self.by_generation[usize::from((generation + 1).min(OLDEST))].push(index);
                }
                self.all[index].add_visit(Visit {
                    collection: plan.collection,
                    site: self.site,
                    address,
                    outcome,
                });
            }
        }
    }
}

impl Watches {
    fn outcome_for(&self, plan: &Plan, object: Address) -> Outcome {
        match (plan.fate(object), self.pins.get(&object)) {
            (Fate::Dies, _) => Outcome::Freed,
            (Fate::MovesTo(address), _) => Outcome::MovedTo(address),
            (Fate::Stays, Some(pins)) => Outcome::Pinned(pins.clone()),
            _ if plan.heap.region_of(object) == Region::Pinned => Outcome::Pinned(Vec::new()),
            _ => Outcome::Left,
        }
    }
}

/// The caller must have found an object at this address.
pub(crate) fn watch(machine: &mut Machine, object: Address, path: Option<String>) -> Watch {
    let heap = &machine.runtime.heap;
    let watched = Watched {
        reference: Reference::to_object(heap, object, Strength::Follows),
        path,
        first: object_info(machine, object),
        earlier_collections: heap.collection_count(0),
        visit_count: 0,
        visits: Vec::new(),
    };
    let watches: &mut Watches = machine.observers.get_or_default();
    let index = watches.all.len();
    if let Some(generation) = watched.first.generation {
        watches.by_generation[usize::from(generation)].push(index);
    }
    watches.all.push(watched);
    Watch {
        heap: heap.id,
        index,
    }
}

/// In the order in which they were watched.
pub(crate) fn watched(machine: &Machine) -> &[Watched] {
    match machine.observers.get::<Watches>() {
        Some(watches) => &watches.all,
        None => &[],
    }
}

/// `None` if the watch belongs to another machine.
pub(crate) fn watched_by(machine: &Machine, watch: Watch) -> Option<&Watched> {
    watched(machine).get(watch.index_in(machine.runtime.heap.id)?)
}
