//! The threads that are not running, and which of them runs next.
//!
//! All of a program's threads take turns on one thread of the host. One runs until it waits, yields
//! or ends, and then the one that has been ready for longest takes over. Locks, wait handles and
//! the rest are written in C#, over parking and unparking.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use super::thread::Thread;
use crate::memory::{Extent, Map};
use crate::runtime::{FunctionId, InitializerId, ThreadId};

/// A thread that is not running.
pub enum Suspended {
    /// It is to start with a call of this function, and has this memory for its stack.
    New(FunctionId, Extent),
    /// It is at the `Native` instruction that made it stop.
    Started(Box<Thread>),
}

#[derive(Default)]
struct Status {
    /// `Some` while it is parked, with the virtual time at which it wakes by itself.
    parked: Option<Option<Duration>>,
    /// It was unparked while it was not parked, so it will not stop at its next try.
    has_permit: bool,
    /// The static constructor, running on another thread, whose end it waits for.
    awaits: Option<InitializerId>,
    /// What it allocated before its latest turn.
    bytes_allocated: u64,
}

pub struct Scheduler {
    map: Map,
    current: ThreadId,
    /// For every thread that is alive.
    statuses: BTreeMap<ThreadId, Status>,
    suspended: BTreeMap<ThreadId, Suspended>,
    ready: VecDeque<ThreadId>,
    alarms: BTreeSet<(Duration, ThreadId)>,
    /// What all threads had allocated when the running one's turn began.
    bytes_before_turn: u64,
    /// The finalizer's thread has been woken, and has not yet emptied its queue.
    pub is_finalizer_awake: bool,
}

impl Scheduler {
    pub fn new(map: Map) -> Self {
        Self {
            map,
            current: ThreadId::MAIN,
            statuses: BTreeMap::from([(ThreadId::MAIN, Status::default())]),
            suspended: BTreeMap::new(),
            ready: VecDeque::new(),
            alarms: BTreeSet::new(),
            bytes_before_turn: 0,
            is_finalizer_awake: false,
        }
    }

    pub fn current(&self) -> ThreadId {
        self.current
    }

    /// Those that have started and are not running.
    pub fn other_threads(&self) -> impl Iterator<Item = (ThreadId, &Thread)> {
        self.suspended
            .iter()
            .filter_map(|(&id, state)| match state {
                Suspended::New(..) => None,
                Suspended::Started(thread) => Some((id, &**thread)),
            })
    }

    /// Makes a thread ready that is to call the function. `None` if every stack is in use.
    pub fn spawn(&mut self, body: FunctionId) -> Option<ThreadId> {
        let mut stacks = (ThreadId::MAIN.0 + 1..)
            .map(ThreadId)
            .zip(self.map.other_stacks());
        let (id, stack) = stacks.find(|(id, _)| !self.statuses.contains_key(id))?;
        self.statuses.insert(id, Status::default());
        self.suspended.insert(id, Suspended::New(body, stack));
        self.ready.push_back(id);
        Some(id)
    }

    /// Returns whether the running thread must now stop, which it need not if it has a permit.
    pub fn park(&mut self, until: Option<Duration>) -> bool {
        let status = self.statuses.entry(self.current).or_default();
        if std::mem::take(&mut status.has_permit) {
            return false;
        }
        status.parked = Some(until);
        self.alarms.extend(until.map(|time| (time, self.current)));
        true
    }

    /// An id that no living thread has is ignored.
    pub fn unpark(&mut self, id: ThreadId) {
        let Some(status) = self.statuses.get_mut(&id) else {
            return;
        };
        let Some(until) = status.parked.take() else {
            status.has_permit = true;
            return;
        };
        if let Some(time) = until {
            self.alarms.remove(&(time, id));
        }
        self.ready.push_back(id);
    }

    /// Puts the running thread behind all that are ready by `now`. Returns whether there are any.
    pub fn give_way(&mut self, now: Duration) -> bool {
        self.wake_sleepers(now);
        let has_others = !self.ready.is_empty();
        if has_others {
            self.ready.push_back(self.current);
        }
        has_others
    }

    /// Has a ready thread run next, and the running one right after it. Returns whether it is ready.
    pub fn give_way_to(&mut self, id: ThreadId) -> bool {
        let Some(place) = self.ready.iter().position(|&ready| ready == id) else {
            return false;
        };
        self.ready.remove(place);
        self.ready.push_front(self.current);
        self.ready.push_front(id);
        true
    }

    /// The running thread has ended.
    pub fn retire(&mut self) {
        self.statuses.remove(&self.current);
    }

    /// The thread that is to run, and the virtual time by which it may. `None` if none ever will.
    pub fn choose(&mut self, now: Duration) -> Option<(ThreadId, Duration)> {
        let mut time = now;
        self.wake_sleepers(time);
        if self.ready.is_empty() {
            (time, _) = *self.alarms.first()?;
            self.wake_sleepers(time);
        }
        Some((self.ready.pop_front()?, time))
    }

    fn wake_sleepers(&mut self, now: Duration) {
        while let Some(&(time, id)) = self.alarms.first()
            && time <= now
        {
            self.unpark(id);
        }
    }

    /// The running thread's share of all the bytes that have been allocated.
    pub fn bytes_of_current(&self, all_bytes: u64) -> u64 {
        let earlier = self
            .statuses
            .get(&self.current)
            .map_or(0, |it| it.bytes_allocated);
        earlier + all_bytes - self.bytes_before_turn
    }

    /// Makes a suspended thread the running one, and hands it over.
    pub fn resume(&mut self, id: ThreadId, all_bytes: u64) -> Suspended {
        let own_bytes = self.bytes_of_current(all_bytes);
        if let Some(status) = self.statuses.get_mut(&self.current) {
            status.bytes_allocated = own_bytes;
        }
        self.bytes_before_turn = all_bytes;
        self.current = id;
        let suspended = self.suspended.remove(&id);
        suspended.expect("a thread that is chosen and not running is suspended")
    }

    /// Takes the thread that has stopped running, unless it has ended.
    pub fn keep(&mut self, id: ThreadId, thread: Thread) {
        if self.statuses.contains_key(&id) {
            self.suspended
                .insert(id, Suspended::Started(Box::new(thread)));
        }
    }

    pub fn awaited_by(&self, id: ThreadId) -> Option<InitializerId> {
        self.statuses.get(&id)?.awaits
    }

    /// The running thread is about to park until the static constructor has ended.
    pub fn await_initializer(&mut self, initializer: InitializerId) {
        self.statuses.entry(self.current).or_default().awaits = Some(initializer);
    }

    pub fn end_wait_for(&mut self, initializer: InitializerId) {
        let mut waiting = Vec::new();
        for (&id, status) in &mut self.statuses {
            if status.awaits.take_if(|it| *it == initializer).is_some() {
                waiting.push(id);
            }
        }
        for id in waiting {
            self.unpark(id);
        }
    }
}
