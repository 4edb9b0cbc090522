//! Holds each access against the histories of its words, and adds it to them.

use std::sync::Arc;

use super::deed::{Deed, Race, Traits, Witness};
use super::histories::{Deeds, Histories, History};
use super::shared_use::SharedUse;
use super::timelines::{Timeline, Timelines};
use crate::heap::{HEADER, Plan};
use crate::memory::{Address, Extent};
use crate::runtime::{ThreadId, ThreadName};

/// How many reads by different threads a word remembers.
const MAX_READS: usize = 4;
const REMEMBERED_UPDATES: usize = 32;

/// What a deed has made of a history. The next word mostly has the same history and deed, and then
/// shares the outcome.
struct Update {
    before: History,
    deed: Deed,
    after: Arc<Deeds>,
}

pub struct Races {
    timelines: Timelines,
    histories: Histories,
    running: ThreadId,
    own_stack: Extent,
    updates: [Option<Update>; REMEMBERED_UPDATES],
}

/// Threads, and the order between them that no memory carries.
impl Races {
    pub(in crate::check) fn new(running: ThreadId, own_stack: Extent) -> Self {
        Self {
            timelines: Timelines::default(),
            histories: Histories::default(),
            running,
            own_stack,
            updates: Default::default(),
        }
    }

    pub(in crate::check) fn switch_to(&mut self, thread: ThreadId, stack: Extent) {
        self.running = thread;
        self.own_stack = stack;
    }

    pub fn rename(&mut self, thread: ThreadId, name: ThreadName) {
        self.timelines.rename(thread, name);
    }

    /// What `first` has done so far comes before all that `then` does from now on.
    pub fn order(&mut self, first: ThreadId, then: ThreadId) {
        self.timelines.order(first, then);
    }

    pub fn order_ended_before(&mut self, thread: ThreadId) {
        self.timelines.order_ended_before(thread);
    }

    pub fn order_all_before(&mut self, thread: ThreadId) {
        self.timelines.order_all_before(thread);
    }

    pub fn pass_barrier(&mut self) {
        self.timelines.pass_barrier(self.running);
    }

    pub fn end_thread(&mut self) {
        self.timelines.end(self.running);
    }
}

/// Memory.
impl Races {
    pub fn forget(&mut self, memory: Extent) {
        self.histories.take(memory, |_, _| {});
    }

    pub(in crate::check) fn follow_moves(&mut self, plan: &Plan) {
        let mut moved = Vec::new();
        for (from, to) in plan.moves() {
            let size = plan.heap.shapes.size_of(plan.memory, from).unwrap_or(0);
            self.histories
                .take(Extent::sized(from - HEADER, size), |word, deeds| {
                    moved.push((to + (word - from), deeds));
                });
        }
        for (from, to) in plan.moves() {
            let size = plan.heap.shapes.size_of(plan.memory, from).unwrap_or(0);
            self.forget(Extent::sized(to - HEADER, size));
        }
        for (word, deeds) in moved {
            self.histories.put(word, deeds);
        }
    }

    /// Most accesses are to the thread's own variables, and are taken to be in order.
    pub(in crate::check) fn is_on_own_stack(&self, address: Address) -> bool {
        self.own_stack.contains(address)
    }

    pub(in crate::check) fn has_watched(&self, address: Address) -> bool {
        let mut words = self.histories.within(Extent::sized(address, 1));
        words.any(|(_, deeds)| deeds.iter().any(|deed| deed.witness.is_watched()))
    }

    /// For a lock or a handle, which orders threads as a volatile field does and never races.
    pub fn synchronize(&mut self, bytes: Extent, is_write: bool) {
        if is_write {
            self.add(bytes, Traits::RELEASE, Witness::Silent);
        } else {
            self.acquire(bytes);
        }
    }

    /// Whether the history has the same access already, so that this one can tell nothing new.
    pub(in crate::check) fn repeats(&mut self, shared: &SharedUse) -> bool {
        let traits = Traits::of(shared);
        if traits.is_wide() {
            return false;
        }
        if traits.synchronizes() && !traits.writes() {
            self.acquire(shared.bytes);
        }
        let timeline = self.timelines.of(self.running);
        let mut words = self.histories.within(shared.bytes);
        !timeline.has_released
            && words.any(|(word, deeds)| {
                deeds.iter().any(|deed| {
                    Arc::ptr_eq(&deed.moment, timeline.now())
                        && deed.witness.is_watched()
                        && deed.traits == traits
                        && deed.bytes & word.bytes == word.bytes
                })
            })
    }

    pub(in crate::check) fn record(
        &mut self,
        shared: &SharedUse,
        witness: Witness,
    ) -> Option<Race> {
        let traits = Traits::of(shared);
        let acquires = traits.synchronizes() && !traits.writes();
        // The references in a struct order what is read through them, and not the struct itself.
        if acquires && !traits.is_wide() {
            self.acquire(shared.bytes);
        }
        let race = self.find_race(shared.bytes, traits, witness);
        if acquires && traits.is_wide() {
            self.acquire(shared.bytes);
        }
        let releases = traits.synchronizes() && traits.writes();
        // The framework's volatile reads are many, and hardly ever of the program's memory.
        let can_race = witness.is_watched() || witness != Witness::Silent && !traits.is_atomic();
        if releases || can_race && !traits.frees() {
            self.add(shared.bytes, traits, witness);
        }
        race
    }

    fn acquire(&mut self, bytes: Extent) {
        let timeline = self.timelines.of(self.running);
        for (word, deeds) in self.histories.within(bytes) {
            for deed in deeds.iter() {
                if deed.traits.writes() && deed.bytes & word.bytes != 0 {
                    timeline.acquire(&deed.moment);
                }
            }
        }
    }

    fn find_race(&mut self, bytes: Extent, traits: Traits, witness: Witness) -> Option<Race> {
        witness.stack()?;
        let timeline = self.timelines.of(self.running);
        for (word, deeds) in self.histories.within(bytes) {
            let is_rival = |deed: &&Deed| {
                deed.bytes & word.bytes != 0
                    && !timeline.comes_after(&deed.moment)
                    && deed.witness != Witness::Silent
                    && (deed.witness.is_watched() || witness.is_watched())
                    && deed.traits.races_with(traits)
            };
            if let Some(rival) = deeds.iter().rfind(is_rival) {
                let own = Deed {
                    moment: timeline.now().clone(),
                    witness,
                    traits,
                    bytes: word.bytes,
                };
                return Some(Race {
                    address: word.start + u64::from((rival.bytes & word.bytes).trailing_zeros()),
                    earlier: rival.side()?,
                    later: own.side()?,
                });
            }
        }
        None
    }

    fn add(&mut self, bytes: Extent, traits: Traits, witness: Witness) {
        let timeline = self.timelines.of(self.running);
        if witness != Witness::Silent {
            timeline.move_past_release();
        }
        let mut deed = Deed {
            moment: timeline.now().clone(),
            witness,
            traits,
            bytes: 0,
        };
        let stack = witness.stack().map_or(0, |stack| stack.0 as usize);
        self.histories.change(bytes, |word, history| {
            deed.bytes = word.bytes;
            let key = 8 * stack + word.bytes.trailing_zeros() as usize + stack / 4;
            let remembered = &mut self.updates[key % REMEMBERED_UPDATES];
            let address_of = |history: &History| history.as_ref().map(Arc::as_ptr);
            remembered.take_if(|update| {
                address_of(&update.before) != address_of(history) || !update.deed.is_same_as(&deed)
            });
            let update = remembered.get_or_insert_with(|| Update {
                after: Arc::new(with_deed(history, &deed, timeline)),
                before: history.take(),
                deed: deed.clone(),
            });
            *history = Some(update.after.clone());
        });
        timeline.has_released |= traits.synchronizes() && traits.writes();
    }
}

/// Leaves out what the new deed stands for: whatever races with that, races with this too.
fn with_deed(history: &History, new: &Deed, timeline: &Timeline) -> Deeds {
    let mut deeds = Deeds::new();
    for old in history.iter().flat_map(|deeds| deeds.iter()) {
        let is_superseded = if old.traits.writes() {
            new.traits.writes()
        } else {
            timeline.comes_after(&old.moment) && (new.traits.is_wide() || !old.traits.is_wide())
        };
        let bytes = if is_superseded {
            old.bytes & !new.bytes
        } else {
            old.bytes
        };
        if bytes != 0 {
            deeds.push(Deed {
                bytes,
                ..old.clone()
            });
        }
    }
    deeds.push(new.clone());
    let is_read = |deed: &Deed| !deed.traits.writes();
    if deeds.iter().filter(|deed| is_read(deed)).count() > MAX_READS
        && let Some(oldest) = deeds.iter().position(is_read)
    {
        deeds.remove(oldest);
    }
    deeds
}
