//! Where each lock was taken, and the order that it gives to those who hold it in turn.

use super::checker::Checker;
use crate::heap::{Fate, HEADER, Plan};
use crate::memory::{Address, Extent};
use crate::runtime::SiteId;

/// Taking a lock counts as reading its object's header, and giving it up as writing that.
fn header_of(object: Address) -> Extent {
    Extent::sized(object - HEADER, HEADER)
}

impl Checker {
    pub fn lock_taken(&mut self, object: Address, site: Option<SiteId>) {
        self.locks.insert(object, site);
        if let Some(races) = &mut self.races {
            races.synchronize(header_of(object), false);
        }
    }

    pub fn lock_released(&mut self, object: Address) {
        self.locks.remove(&object);
        if let Some(races) = &mut self.races {
            races.synchronize(header_of(object), true);
        }
    }

    pub fn where_locked(&self, object: Address) -> Option<SiteId> {
        *self.locks.get(&object)?
    }

    pub(super) fn follow_locks(&mut self, plan: &Plan) {
        for (object, site) in std::mem::take(&mut self.locks) {
            match plan.fate(object) {
                Fate::Stays => self.locks.insert(object, site),
                Fate::MovesTo(to) => self.locks.insert(to, site),
                Fate::Dies => None,
            };
        }
    }
}
