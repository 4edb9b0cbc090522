//! The living threads, and how each goes from running to waiting, to being ready, and back.

use std::collections::BTreeSet;
use std::time::Duration;

use super::stack_room::StackRoom;
use super::strategy::{Point, Rank, Strategy};
use super::waits::{Awaited, Wait, Waits, Wakening};
use crate::exec::thread::Thread;
use crate::memory::{Map, Memory};
use crate::runtime::{ThreadId, ThreadName};

/// How many threads a program may have started and not ended, with room for the pool's beside its
/// own ten thousand.
const MAX_STARTED: usize = 10_100;
/// The fuel that a finalizer may spend before others run. Only one that spins should need it, so
/// that where finalizers come in a program's run does not depend on the optimiser.
const FINALIZER_TURN: u64 = 1 << 24;

pub struct Member {
    pub name: ThreadName,
    /// How many objects' locks it holds.
    pub locks_held: u32,
    /// `None` while it runs.
    stopped: Option<Box<Thread>>,
    is_background: bool,
    is_interrupted: bool,
    /// Why its latest wait ended, until the instruction that waited has asked.
    wakening: Option<Wakening>,
    rank: Rank,
    turn_left: u64,
    /// What it allocated before its latest turn.
    pub bytes_allocated: u64,
}

impl Member {
    fn new(name: ThreadName, is_background: bool, strategy: &mut Strategy) -> Self {
        Self {
            name,
            locks_held: 0,
            stopped: None,
            is_background,
            is_interrupted: false,
            wakening: None,
            rank: strategy.first_rank(),
            turn_left: strategy.turn(),
            bytes_allocated: 0,
        }
    }

    pub fn is_background(&self) -> bool {
        self.is_background
    }
}

pub struct Scheduler {
    pub seed: u64,
    current: ThreadId,
    /// By id.
    members: Vec<Option<Member>>,
    vacant_ids: BTreeSet<ThreadId>,
    started: usize,
    /// How many of the started threads keep the program alive.
    in_foreground: usize,
    waits: Waits,
    strategy: Strategy,
    stack_room: StackRoom,
    /// The finalizer's thread has been woken, and runs before any other.
    is_finalizer_due: bool,
    /// The thread whose place the finalizer's has taken. It may be in the middle of the runtime's
    /// C#, so it runs next.
    displaced: Option<ThreadId>,
    /// The running thread gives way once its native has returned.
    pub is_yielding: bool,
    /// How often a thread has had to wait for a lock.
    pub contentions: u64,
}

/// The threads.
impl Scheduler {
    pub fn new(map: &Map, seed: u64, seeks_bugs: bool) -> Self {
        let mut strategy = Strategy::new(seed, seeks_bugs);
        let main = Member::new(ThreadName::new(ThreadId::MAIN.0), false, &mut strategy);
        Self {
            seed,
            current: ThreadId::MAIN,
            members: vec![None, Some(main), None],
            vacant_ids: BTreeSet::new(),
            started: 0,
            in_foreground: 0,
            waits: Waits::default(),
            strategy,
            stack_room: StackRoom::new(map),
            is_finalizer_due: false,
            displaced: None,
            is_yielding: false,
            contentions: 0,
        }
    }

    pub fn restart_strategy(&mut self, seed: u64) {
        self.strategy.restart(seed);
    }

    #[inline]
    pub fn current(&self) -> ThreadId {
        self.current
    }

    /// `None` for an id that no living thread has.
    #[inline]
    pub fn member(&self, id: ThreadId) -> Option<&Member> {
        self.members.get(id.index())?.as_ref()
    }

    #[inline]
    pub fn member_mut(&mut self, id: ThreadId) -> Option<&mut Member> {
        self.members.get_mut(id.index())?.as_mut()
    }

    #[inline]
    pub fn running(&mut self) -> &mut Member {
        let member = self.member_mut(self.current);
        member.expect("a thread that runs has not ended")
    }

    /// In order of id.
    pub fn members(&self) -> impl Iterator<Item = (ThreadId, &Member)> {
        let all = (0..).map(ThreadId).zip(&self.members);
        all.filter_map(|(id, member)| Some((id, member.as_ref()?)))
    }

    /// Whether the program has ever started one.
    pub fn has_started_threads(&self) -> bool {
        self.members.len() > ThreadId::FINALIZER.index() + 1
    }

    /// `None` for the running thread too.
    pub(in crate::exec) fn stopped(&self, id: ThreadId) -> Option<&Thread> {
        self.member(id)?.stopped.as_deref()
    }

    /// A thread with an empty stack, for `add`. `None` if there is no room for another.
    pub(in crate::exec) fn new_thread(&mut self, stack_size: u64) -> Option<Thread> {
        if self.started == MAX_STARTED {
            return None;
        }
        let stack = self.stack_room.take(stack_size)?;
        let thread = Thread::other(stack);
        if thread.is_err() {
            self.stack_room.give_back(stack);
        }
        thread.ok()
    }

    /// Makes the thread ready, in the background.
    pub(in crate::exec) fn add(&mut self, thread: Thread, name: ThreadName) -> ThreadId {
        let id = self.vacant_ids.pop_first().unwrap_or_else(|| {
            self.members.push(None);
            ThreadId(self.members.len() as u32 - 1)
        });
        let mut member = Member::new(name, true, &mut self.strategy);
        member.stopped = Some(Box::new(thread));
        self.strategy.add_ready(member.rank, id);
        self.members[id.index()] = Some(member);
        self.started += 1;
        id
    }

    pub(in crate::exec) fn new_finalizer_thread(&self) -> Option<Thread> {
        Thread::other(self.stack_room.of_finalizer()).ok()
    }

    pub(in crate::exec) fn add_finalizer(&mut self, thread: Thread) {
        let id = ThreadId::FINALIZER;
        let mut member = Member::new(ThreadName::new(id.0), true, &mut self.strategy);
        member.stopped = Some(Box::new(thread));
        member.turn_left = FINALIZER_TURN;
        self.members[id.index()] = Some(member);
        self.is_finalizer_due = true;
    }

    /// Neither the main thread nor the finalizer's changes when the program ends.
    pub fn set_background(&mut self, id: ThreadId, is_background: bool) {
        let Some(member) = self.member_mut(id).filter(|_| id > ThreadId::FINALIZER) else {
            return;
        };
        match (
            std::mem::replace(&mut member.is_background, is_background),
            is_background,
        ) {
            (true, false) => self.in_foreground += 1,
            (false, true) => self.in_foreground -= 1,
            _ => {}
        }
        if self.in_foreground == 0 {
            self.wake_all(Awaited::ForegroundThreads);
        }
    }

    pub fn has_foreground_threads(&self) -> bool {
        self.in_foreground > 0
    }

    /// The running thread has ended. It stays current until the machine has switched.
    pub(in crate::exec) fn retire(&mut self, thread: &Thread) {
        let id = self.current;
        self.set_background(id, true);
        self.wake_all(Awaited::End(id));
        self.stack_room.give_back(thread.stack.region());
        // The locks that it has left behind must not become another thread's.
        if self.running().locks_held == 0 {
            self.vacant_ids.insert(id);
        }
        self.members[id.index()] = None;
        self.started -= 1;
    }
}

/// Waiting and waking.
impl Scheduler {
    pub fn wait_of(&self, id: ThreadId) -> Option<&Wait> {
        self.waits.of(id)
    }

    /// Why the running thread's wait has ended, if it has just been woken.
    #[inline]
    pub(in crate::exec) fn take_wakening(&mut self) -> Option<Wakening> {
        self.running().wakening.take()
    }

    /// Queues the running thread, unless its wait is over at once.
    pub(in crate::exec) fn begin_wait(
        &mut self,
        wait: Wait,
        now: Duration,
        was_passed_over: bool,
    ) -> Option<Wakening> {
        if wait.is_interruptible && std::mem::take(&mut self.running().is_interrupted) {
            return Some(Wakening::Interrupted);
        }
        if wait.until.is_some_and(|time| time <= now) {
            return Some(Wakening::TimedOut);
        }
        self.waits.add(self.current, wait, was_passed_over);
        None
    }

    /// With whether it has been passed over.
    #[inline]
    pub(in crate::exec) fn first_waiter(&self, awaited: Awaited) -> Option<(ThreadId, bool)> {
        let thread = self.waits.first(awaited)?;
        Some((thread, self.waits.was_passed_over(thread)))
    }

    /// Returns whether any thread waited for it.
    pub fn wake_one(&mut self, awaited: Awaited) -> bool {
        let first = self.waits.first(awaited);
        first
            .inspect(|&id| self.wake(id, Wakening::Served))
            .is_some()
    }

    pub fn wake_all(&mut self, awaited: Awaited) {
        while self.wake_one(awaited) {}
    }

    /// Ends the thread's wait, or else its next that can be interrupted.
    pub(in crate::exec) fn interrupt(&mut self, id: ThreadId) {
        if self.waits.of(id).is_some_and(|wait| wait.is_interruptible) {
            self.wake(id, Wakening::Interrupted);
        } else if let Some(member) = self.member_mut(id) {
            member.is_interrupted = true;
        }
    }

    fn wake(&mut self, id: ThreadId, cause: Wakening) {
        let (Some(wait), Some(member)) = (self.waits.remove(id), &mut self.members[id.index()])
        else {
            return;
        };
        // The machine itself waits for these, and then just looks again.
        if !matches!(wait.awaited, Awaited::Initializer(_) | Awaited::HostCall) {
            member.wakening = Some(cause);
        }
        if id == ThreadId::FINALIZER {
            member.turn_left = FINALIZER_TURN;
            self.is_finalizer_due = true;
        } else {
            member.rank = self.strategy.next_rank(member.rank);
            self.strategy.add_ready(member.rank, id);
        }
    }

    pub(in crate::exec) fn wake_sleepers(&mut self, now: Duration) {
        while let Some((time, id)) = self.waits.next_alarm()
            && time <= now
        {
            self.wake(id, Wakening::TimedOut);
        }
    }

    pub(in crate::exec) fn next_alarm(&self) -> Option<Duration> {
        self.waits.next_alarm().map(|(time, _)| time)
    }

    pub(in crate::exec) fn follow_moves(&mut self, memory: &Memory) {
        self.waits.follow_moves(memory);
    }
}

/// Taking turns.
impl Scheduler {
    #[inline]
    pub(in crate::exec) fn is_finalizer_due(&self) -> bool {
        self.is_finalizer_due
    }

    /// Whether its thread waits for work, or has not been needed yet.
    pub fn is_finalizer_idle(&self) -> bool {
        let id = ThreadId::FINALIZER;
        let awaited = self.waits.of(id).map(|wait| wait.awaited);
        self.member(id).is_none() || awaited == Some(Awaited::Collection)
    }

    /// Each finalizer gets a whole turn.
    pub fn renew_finalizer_turn(&mut self) {
        if self.current == ThreadId::FINALIZER {
            self.running().turn_left = FINALIZER_TURN;
        }
    }

    pub(in crate::exec) fn has_ready(&self) -> bool {
        self.is_finalizer_due || self.displaced.is_some() || self.strategy.has_ready()
    }

    pub(in crate::exec) fn spend_turn(&mut self, fuel: u64) {
        if let Some(member) = self.member_mut(self.current) {
            member.turn_left = member.turn_left.saturating_sub(fuel);
        }
    }

    /// Whether another thread should run as soon as may be.
    pub(in crate::exec) fn is_turn_over(&self) -> bool {
        let is_spent = self
            .member(self.current)
            .is_some_and(|it| it.turn_left == 0);
        self.is_finalizer_due || is_spent && self.has_ready()
    }

    pub(in crate::exec) fn reprieve(&mut self) -> u64 {
        self.strategy.reprieve()
    }

    #[inline]
    pub(in crate::exec) fn heeds_points(&self) -> bool {
        self.strategy.heeds_points() && self.current != ThreadId::FINALIZER
    }

    /// The thread that takes over at the point, if one does. The running one is then ready.
    pub(in crate::exec) fn give_way_at(&mut self, point: Point) -> Option<ThreadId> {
        let member = self.members[self.current.index()].as_mut()?;
        if !self.strategy.switches_at(point, &mut member.rank) {
            return None;
        }
        let next = self.strategy.take_next()?;
        member.rank = self.strategy.next_rank(member.rank);
        self.strategy.add_ready(member.rank, self.current);
        Some(next)
    }

    /// The thread that takes over, if any is ready. The running one then comes after all that are,
    /// unless it only makes way for the finalizer's.
    pub(in crate::exec) fn give_way(&mut self) -> Option<ThreadId> {
        if std::mem::take(&mut self.is_finalizer_due) {
            self.displaced = Some(self.current);
            return Some(ThreadId::FINALIZER);
        }
        let next = self.take_next()?;
        let (rank, turn) = (self.strategy.last_rank(), self.strategy.turn());
        self.strategy.add_ready(rank, self.current);
        let member = self.running();
        member.rank = rank;
        member.turn_left = turn;
        Some(next)
    }

    pub(in crate::exec) fn take_next(&mut self) -> Option<ThreadId> {
        if std::mem::take(&mut self.is_finalizer_due) {
            return Some(ThreadId::FINALIZER);
        }
        self.displaced.take().or_else(|| self.strategy.take_next())
    }

    /// Puts the next thread in the place of the running one, which is kept unless it has ended.
    pub(in crate::exec) fn exchange(&mut self, next: ThreadId, running: &mut Thread) {
        let stopped = self.member_mut(next).and_then(|it| it.stopped.take());
        let mut thread = stopped.expect("a thread that is chosen and not running is stopped");
        std::mem::swap(&mut *thread, running);
        if let Some(previous) = self.member_mut(self.current) {
            previous.stopped = Some(thread);
        }
        self.current = next;
    }
}
