//! How far each thread has come, and what it is known to come after.

use std::collections::VecDeque;
use std::sync::Arc;

use super::clock::{Clock, Lane};
use crate::runtime::{ThreadId, ThreadName};

/// A thread in an old lane counts as coming after the one that had it, which can hide a race. So a
/// lane is used again only when this many are free.
const SPARE_LANES: usize = 1024;

/// A stretch of one thread's run, in which it neither orders others nor is ordered.
pub struct Moment {
    lane: Lane,
    time: u64,
    /// What it comes after.
    clock: Clock,
    pub thread: ThreadName,
}

pub struct Timeline {
    now: Arc<Moment>,
    /// Others may come to be ordered after `now`, so the next access that counts must be later.
    pub has_released: bool,
}

impl Timeline {
    pub fn now(&self) -> &Arc<Moment> {
        &self.now
    }

    #[inline]
    pub fn comes_after(&self, moment: &Moment) -> bool {
        moment.lane == self.now.lane || moment.time <= self.now.clock.time_of(moment.lane)
    }

    pub fn acquire(&mut self, moment: &Moment) {
        if !self.comes_after(moment) {
            self.come_after(&moment.with_own_time());
        }
    }

    fn come_after(&mut self, other: &Clock) {
        self.change(|now| now.clock.join(other));
    }

    pub fn move_past_release(&mut self) {
        if std::mem::take(&mut self.has_released) {
            self.change(|now| now.time += 1);
        }
    }

    fn change(&mut self, how: impl FnOnce(&mut Moment)) {
        let mut next = Moment {
            clock: self.now.clock.clone(),
            thread: self.now.thread.clone(),
            ..*self.now
        };
        how(&mut next);
        self.now = Arc::new(next);
    }

    /// All that the thread has done and comes after, for another to come after.
    fn release(&mut self) -> Clock {
        self.has_released = true;
        self.now.with_own_time()
    }
}

impl Moment {
    fn with_own_time(&self) -> Clock {
        let mut clock = self.clock.clone();
        clock.raise(self.lane, self.time);
        clock
    }
}

#[derive(Default)]
pub struct Timelines {
    by_thread: Vec<Option<Timeline>>,
    lanes_made: usize,
    /// With the last time in each, oldest first.
    free_lanes: VecDeque<(Lane, u64)>,
    /// All that the threads which have ended did.
    ended: Clock,
    /// All that came before the barriers so far.
    barriers: Clock,
}

impl Timelines {
    #[inline]
    pub fn of(&mut self, thread: ThreadId) -> &mut Timeline {
        if self.by_thread.len() <= thread.index() {
            self.by_thread.resize_with(thread.index() + 1, || None);
        }
        self.by_thread[thread.index()].get_or_insert_with(|| {
            let old = (self.free_lanes.len() > SPARE_LANES).then(|| self.free_lanes.pop_front());
            let (lane, last_time) = old.flatten().unwrap_or_else(|| {
                self.lanes_made += 1;
                (Lane(self.lanes_made - 1), 0)
            });
            let now = Arc::new(Moment {
                lane,
                time: last_time + 1,
                clock: Clock::default(),
                thread: ThreadName::new(thread.0),
            });
            Timeline {
                now,
                has_released: false,
            }
        })
    }

    pub fn rename(&mut self, thread: ThreadId, name: ThreadName) {
        self.of(thread).change(|now| now.thread = name);
    }

    /// What `first` has done so far comes before all that `then` does from now on.
    pub fn order(&mut self, first: ThreadId, then: ThreadId) {
        let clock = self.of(first).release();
        self.of(then).come_after(&clock);
    }

    pub fn order_ended_before(&mut self, thread: ThreadId) {
        let ended = self.ended.clone();
        self.of(thread).come_after(&ended);
    }

    pub fn order_all_before(&mut self, thread: ThreadId) {
        let mut all = self.ended.clone();
        for timeline in self.by_thread.iter_mut().flatten() {
            timeline.has_released = true;
            all.raise(timeline.now.lane, timeline.now.time);
        }
        self.of(thread).come_after(&all);
    }

    pub fn pass_barrier(&mut self, thread: ThreadId) {
        let earlier = self.barriers.clone();
        let timeline = self.of(thread);
        timeline.come_after(&earlier);
        self.barriers = timeline.release();
    }

    pub fn end(&mut self, thread: ThreadId) {
        if let Some(timeline) = self
            .by_thread
            .get_mut(thread.index())
            .and_then(Option::take)
        {
            self.ended.join(&timeline.now.with_own_time());
            self.free_lanes
                .push_back((timeline.now.lane, timeline.now.time));
        }
    }
}
