//! The queues of threads that wait, and the times at which they stop waiting.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::memory::{Address, Memory};
use crate::runtime::{InitializerId, ThreadId};

/// What a thread can wait for. An address is that of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Awaited {
    Lock(Address),
    Pulse(Address),
    /// A wait handle, for which the library's C# signals this object.
    Signal(Address),
    End(ThreadId),
    Initializer(InitializerId),
    Time,
    /// The end of every thread that keeps the program alive.
    ForegroundThreads,
    /// That the finalizer's thread has nothing left to do.
    Finalizers,
    /// That a collection queues a finalizer.
    Collection,
    /// The end of a later call of the host's, on another thread, since those calls nest.
    HostCall,
}

#[derive(Clone, Copy, Debug)]
pub struct Wait {
    pub awaited: Awaited,
    /// A root that refers to the object in `awaited`, and so follows it when it moves.
    pub root: Option<Address>,
    /// The virtual time at which the thread gives up.
    pub until: Option<Duration>,
    pub is_interruptible: bool,
}

impl Wait {
    /// With no limit, and no interruption.
    pub fn for_ever(awaited: Awaited) -> Self {
        Self {
            awaited,
            root: None,
            until: None,
            is_interruptible: false,
        }
    }
}

/// Why a wait has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wakening {
    Served,
    TimedOut,
    Interrupted,
}

/// A place in a queue. The lower comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket(i64);

#[derive(Default)]
pub struct Waits {
    by_thread: BTreeMap<ThreadId, (Wait, Ticket)>,
    queues: BTreeMap<(Awaited, Ticket), ThreadId>,
    alarms: BTreeMap<(Duration, Ticket), ThreadId>,
    /// Those that were woken for a lock, and found it taken again.
    passed_over: BTreeSet<ThreadId>,
    tickets_given: i64,
}

impl Waits {
    pub fn of(&self, thread: ThreadId) -> Option<&Wait> {
        self.by_thread.get(&thread).map(|(wait, _)| wait)
    }

    /// A thread that has been passed over goes to the front.
    pub fn add(&mut self, thread: ThreadId, wait: Wait, was_passed_over: bool) {
        self.tickets_given += 1;
        let mut ticket = Ticket(self.tickets_given);
        if was_passed_over {
            self.passed_over.insert(thread);
            ticket = Ticket(-self.tickets_given);
        }
        self.by_thread.insert(thread, (wait, ticket));
        self.queues.insert((wait.awaited, ticket), thread);
        if let Some(time) = wait.until {
            self.alarms.insert((time, ticket), thread);
        }
    }

    pub fn remove(&mut self, thread: ThreadId) -> Option<Wait> {
        let (wait, ticket) = self.by_thread.remove(&thread)?;
        self.queues.remove(&(wait.awaited, ticket));
        if let Some(time) = wait.until {
            self.alarms.remove(&(time, ticket));
        }
        self.passed_over.remove(&thread);
        Some(wait)
    }

    #[inline]
    pub fn first(&self, awaited: Awaited) -> Option<ThreadId> {
        if self.queues.is_empty() {
            return None;
        }
        let queue = (awaited, Ticket(i64::MIN))..=(awaited, Ticket(i64::MAX));
        self.queues.range(queue).next().map(|(_, &thread)| thread)
    }

    pub fn was_passed_over(&self, thread: ThreadId) -> bool {
        self.passed_over.contains(&thread)
    }

    pub fn next_alarm(&self) -> Option<(Duration, ThreadId)> {
        let (&(time, _), &thread) = self.alarms.first_key_value()?;
        Some((time, thread))
    }

    /// Must follow each collection.
    pub fn follow_moves(&mut self, memory: &Memory) {
        for (&thread, (wait, ticket)) in &mut self.by_thread {
            let before = wait.awaited;
            if let Awaited::Lock(object) | Awaited::Pulse(object) | Awaited::Signal(object) =
                &mut wait.awaited
                && let Some(root) = wait.root
            {
                *object = memory.pointer(root);
            }
            if wait.awaited != before {
                self.queues.remove(&(before, *ticket));
                self.queues.insert((wait.awaited, *ticket), thread);
            }
        }
    }
}
