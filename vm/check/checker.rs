//! All that `check` knows about a running program.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::episodes::Episodes;
use super::provenance::ProvenanceTable;
use super::races::Races;
use super::shadow::Shadow;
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
    /// The living objects that have been given a tag, by generation.
    pub(super) objects: [Vec<Tag>; OLDEST as usize + 1],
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
