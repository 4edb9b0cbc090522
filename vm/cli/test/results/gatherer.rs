//! Decides when a case's verdict is final, and can be told.
//!
//! That is at once, or under `--seeds` when its unit has run with every seed. Programs are told in
//! their order.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::test::discovery::Unit;
use crate::test::record::{Place, Record};

pub struct Gatherer<'a> {
    units: &'a [Unit],
    seed_count: u64,
    /// For each unit, under how many seeds it has finished.
    finished: Vec<u64>,
    /// All programs before this unit have been told.
    next_program: usize,
    held: BTreeMap<(usize, Place), Record>,
}

impl<'a> Gatherer<'a> {
    pub fn new(units: &'a [Unit], seed_count: u64) -> Self {
        Self {
            units,
            seed_count,
            finished: vec![0; units.len()],
            next_program: 0,
            held: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, mut record: Record) -> Vec<Record> {
        if self.seed_count == 1 && !record.name.is_of_program() {
            return vec![record];
        }
        match self.held.entry((record.unit, record.place)) {
            Entry::Vacant(entry) => drop(entry.insert(record)),
            Entry::Occupied(mut entry) => {
                let held = entry.get_mut();
                // The weightier outcome counts, and of equal ones that of the lower seed.
                if (record.verdict.outcome, held.seed) > (held.verdict.outcome, record.seed) {
                    std::mem::swap(held, &mut record);
                }
                held.verdict.time += record.verdict.time;
            }
        }
        Vec::new()
    }

    pub fn finish(&mut self, unit: usize) -> Vec<Record> {
        self.finished[unit] += 1;
        let mut ready = Vec::new();
        if self.is_done(unit) && matches!(self.units[unit], Unit::Class(_)) {
            ready.extend(self.take(unit));
        }
        while let Some(next) = self.units.get(self.next_program) {
            if matches!(next, Unit::Program(_)) {
                if !self.is_done(self.next_program) {
                    break;
                }
                ready.extend(self.take(self.next_program));
            }
            self.next_program += 1;
        }
        ready
    }

    /// What is left when a run is cut short.
    pub fn rest(self) -> Vec<Record> {
        self.held.into_values().collect()
    }

    fn is_done(&self, unit: usize) -> bool {
        self.finished[unit] == self.seed_count
    }

    fn take(&mut self, unit: usize) -> Vec<Record> {
        let own = (unit, Place::default())..(unit + 1, Place::default());
        let taken = self.held.extract_if(own, |_, _| true);
        taken.map(|(_, record)| record).collect()
    }
}
