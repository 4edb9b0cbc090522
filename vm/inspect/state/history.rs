//! Where each object was allocated, and where it has moved since.

use std::collections::{BTreeMap, VecDeque};

use crate::exec::{HeapObserver, Machine};
use crate::heap::{Collection, Fate, OLDEST, Plan, Region};
use crate::inspect::StackFrame;
use crate::memory::{Address, Extent};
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
    pub(crate) fn in_collection(collection: &Collection, from: Address, to: Address) -> Self {
        Self {
            collection: collection.number,
            generation: collection.generation,
            from,
            to,
        }
    }
}

/// What is known of one object's life.
struct Life {
    allocated_at: Option<CodeSite>,
    first_address: Address,
    move_count: u64,
    latest_moves: VecDeque<Move>,
}

impl Life {
    fn add_move(&mut self, step: Move) {
        if self.latest_moves.len() == KEPT_MOVES {
            self.latest_moves.pop_front();
        }
        self.latest_moves.push_back(step);
        self.move_count += 1;
    }
}

#[derive(Default)]
struct History {
    /// By present address, so that a collection visits only the ranges that it collects.
    lives: BTreeMap<Address, Life>,
}

impl History {
    fn add(&mut self, object: Address, allocated_at: Option<CodeSite>) {
        let life = Life {
            allocated_at,
            first_address: object,
            move_count: 0,
            latest_moves: VecDeque::new(),
        };
        self.lives.insert(object, life);
    }
}

impl HeapObserver<Machine> for History {
    fn allocated(&mut self, machine: &Machine, object: Address) {
        self.add(object, machine.program_site());
    }

    fn planned(&mut self, plan: &Plan) {
        // All are taken out before any is put back, since one may move to where another was.
        let mut moved = Vec::new();
        for extent in collected_extents(plan) {
            let leaves = |&object: &Address, _: &mut Life| plan.fate(object) != Fate::Stays;
            for (from, mut life) in self.lives.extract_if(extent.start..extent.end, leaves) {
                if let Fate::MovesTo(to) = plan.fate(from) {
                    life.add_move(Move::in_collection(&plan.collection, from, to));
                    moved.push((to, life));
                }
            }
        }
        self.lives.extend(moved);
    }
}

fn collected_extents(plan: &Plan) -> Vec<Extent> {
    let oldest = plan.collection.generation;
    let mut extents = Vec::new();
    for generation in 0..=oldest {
        extents.extend(plan.heap.generation_extents(generation));
    }
    if oldest == OLDEST {
        extents.push(plan.heap.spread(Region::Large));
        extents.push(plan.heap.spread(Region::Pinned));
    }
    extents
}

/// The history of the objects that exist already starts now.
pub(crate) fn record_history(machine: &mut Machine) {
    if machine.observers.get::<History>().is_some() {
        return;
    }
    let mut history = History::default();
    for object in machine.runtime.heap.objects() {
        history.add(object, None);
    }
    machine.observers.add(history);
    machine.observers.watch_allocations();
}

fn life_of(machine: &Machine, object: Address) -> Option<&Life> {
    machine.observers.get::<History>()?.lives.get(&object)
}

/// Zero for an object that has no history.
pub(crate) fn move_count(machine: &Machine, object: Address) -> u64 {
    life_of(machine, object).map_or(0, |life| life.move_count)
}

pub(super) fn history_of(machine: &Machine, object: Address) -> Option<ObjectHistory> {
    let life = life_of(machine, object)?;
    Some(ObjectHistory {
        allocated_by: life.allocated_at.map(|site| StackFrame::at(machine, site)),
        first_address: life.first_address,
        move_count: life.move_count,
        moves: life.latest_moves.iter().copied().collect(),
    })
}
