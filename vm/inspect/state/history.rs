//! Where each object was allocated, and where it has moved since.

use std::collections::{BTreeMap, VecDeque};

use super::observer_or_default;
use crate::exec::{HeapObserver, Machine};
use crate::heap::{Fate, OLDEST, Plan, Region};
use crate::inspect::StackFrame;
use crate::memory::Address;
use crate::runtime::CodeSite;

/// Under stress an object moves at every allocation, so only its latest moves are kept.
const KEPT_MOVES: usize = 64;

/// An object's life so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectHistory {
    /// The program's own instruction that allocated it, or that called the library method that did.
    pub allocated_by: Option<StackFrame>,
    /// Its first address.
    pub first_address: Address,
    /// How often it has moved.
    pub move_count: u64,
    /// The latest 64 moves, oldest first.
    pub moves: Vec<Move>,
}

/// One change of an object's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The number of the collection.
    pub collection: u64,
    /// The oldest generation that it collected.
    pub generation: u8,
    /// The reference before.
    pub from: Address,
    /// The reference after.
    pub to: Address,
}

impl Move {
    pub(crate) fn in_plan(plan: &Plan, from: Address, to: Address) -> Self {
        Self {
            collection: plan.collection.number,
            generation: plan.collection.generation,
            from,
            to,
        }
    }
}

struct Record {
    site: Option<CodeSite>,
    first_address: Address,
    move_count: u64,
    moves: VecDeque<Move>,
}

/// By present address, so that a collection visits only the ranges that it collects.
#[derive(Default)]
struct History(BTreeMap<Address, Record>);

impl History {
    fn add(&mut self, object: Address, site: Option<CodeSite>) {
        self.0.insert(
            object,
            Record {
                site,
                first_address: object,
                move_count: 0,
                moves: VecDeque::new(),
            },
        );
    }
}

impl HeapObserver for History {
    fn allocated(&mut self, machine: &Machine, object: Address) {
        self.add(object, machine.program_site());
    }

    fn planned(&mut self, plan: &Plan) {
        let generation = plan.collection.generation;
        let mut extents: Vec<_> = (0..=generation)
            .flat_map(|age| plan.heap.generation_extents(age))
            .collect();
        if generation == OLDEST {
            extents.extend([Region::Large, Region::Pinned].map(|region| plan.heap.spread(region)));
        }
        let mut moved = Vec::new();
        for extent in extents {
            let leaves =
                |&object: &Address, _: &mut Record| !matches!(plan.fate(object), Fate::Stays);
            for (from, mut record) in self.0.extract_if(extent.start..extent.end, leaves) {
                if let Fate::MovesTo(to) = plan.fate(from) {
                    if record.moves.len() == KEPT_MOVES {
                        record.moves.pop_front();
                    }
                    record.moves.push_back(Move::in_plan(plan, from, to));
                    record.move_count += 1;
                    moved.push((to, record));
                }
            }
        }
        self.0.extend(moved);
    }
}

/// The objects that exist already have their history from now on.
pub(crate) fn record_history(machine: &mut Machine) {
    if machine.observer::<History>().is_none() {
        let existing: Vec<Address> = machine.runtime.heap.objects().collect();
        let history = observer_or_default::<History>(machine);
        existing
            .into_iter()
            .for_each(|object| history.add(object, None));
        machine.sees_allocations = true;
    }
}

/// Zero for an object that has no history.
pub(crate) fn move_count(machine: &Machine, object: Address) -> u64 {
    machine
        .observer::<History>()
        .and_then(|history| history.0.get(&object))
        .map_or(0, |record| record.move_count)
}

pub(super) fn history_of(machine: &Machine, object: Address) -> Option<ObjectHistory> {
    let record = machine.observer::<History>()?.0.get(&object)?;
    Some(ObjectHistory {
        allocated_by: record.site.map(|site| StackFrame::at(machine, site)),
        first_address: record.first_address,
        move_count: move_count(machine, object),
        moves: record.moves.iter().copied().collect(),
    })
}
