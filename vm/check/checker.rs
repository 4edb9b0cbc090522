//! All that `check` knows about a running program.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::episodes::Episodes;
use super::masks::Unwritten;
use super::owners::Owners;
use super::parts::RecentParts;
use super::races::Races;
use super::shadow::Shadow;
use super::table::ProvenanceTable;
use super::tag::Tag;
use super::thread::ThreadState;
use crate::heap::OLDEST;
use crate::memory::{Address, Extent, Map, ReserveError};
use crate::runtime::{SiteId, ThreadId};

pub struct Checker {
    pub(super) map: Map,
    pub(super) shadow: Shadow,
    pub(super) table: ProvenanceTable,
    /// The running thread's own state.
    pub(super) thread: ThreadState,
    pub(super) other_threads: BTreeMap<ThreadId, ThreadState>,
    /// The living objects that have been given a tag, by a generation that they are not younger than.
    pub(super) objects: [Vec<Tag>; OLDEST as usize + 1],
    /// Those that have been given one since the last sweep or collection, of any generation.
    pub(super) new_objects: Vec<Tag>,
    /// The objects whose type or length the program has overwritten.
    pub(super) rewritten: Vec<Tag>,
    /// The last of those has not been looked at since.
    pub(super) has_new_header: bool,
    /// The static fields whose addresses the program has taken, by their starts.
    pub(super) statics: BTreeMap<Address, Tag>,
    pub(super) recent_parts: RecentParts,
    /// True for every entry between sweeps, so that one of the young need not make it afresh.
    pub(super) sweep_marks: Vec<bool>,
    pub(super) unwritten: Unwritten,
    pub(super) owners: Owners,
    /// The native blocks, by their starts. A freed block stays until another takes its place.
    pub(super) blocks: BTreeMap<Address, Tag>,
    /// The allocated handles, by their slots.
    pub(super) handles: BTreeMap<Address, Tag>,
    pub(super) episodes: Episodes,
    /// Where the lock of each locked object was taken.
    pub(super) locks: FxHashMap<Address, Option<SiteId>>,
    /// `None` until the program starts a thread.
    pub(super) races: Option<Box<Races>>,
    /// Where the current or latest collection began.
    pub(super) collection_site: Option<SiteId>,
    /// The tags of the byrefs that are roots, while a collection changes their values.
    pub(super) byref_root_tags: Vec<(Address, Tag)>,
}

impl Checker {
    pub fn new(map: Map) -> Result<Self, ReserveError> {
        Ok(Self {
            map,
            shadow: Shadow::new(map.all())?,
            table: ProvenanceTable::new(),
            thread: ThreadState::default(),
            other_threads: BTreeMap::new(),
            objects: Default::default(),
            new_objects: Vec::new(),
            rewritten: Vec::new(),
            has_new_header: false,
            statics: BTreeMap::new(),
            recent_parts: RecentParts::default(),
            sweep_marks: Vec::new(),
            unwritten: Unwritten::new(map.all())?,
            owners: Owners::default(),
            blocks: BTreeMap::new(),
            handles: BTreeMap::new(),
            episodes: Episodes::default(),
            locks: FxHashMap::default(),
            races: None,
            collection_site: None,
            byref_root_tags: Vec::new(),
        })
    }

    /// `stack` is that of the thread which takes over.
    pub fn switch_threads(&mut self, from: ThreadId, to: ThreadId, stack: Extent) {
        if let Some(races) = &mut self.races {
            races.switch_to(to, stack);
        }
        let next = self.other_threads.remove(&to).unwrap_or_default();
        let previous = std::mem::replace(&mut self.thread, next);
        self.other_threads.insert(from, previous);
    }
}
