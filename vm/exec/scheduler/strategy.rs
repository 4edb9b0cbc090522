//! Decides, from the seed alone, which ready thread runs next and when a running one gives way.
//!
//! A bug needs a switch at one of few places, nearly always a lock or an access to shared memory.
//! So those are the *points* at which a strategy may switch, besides the end of a thread's turn.

use std::collections::BTreeSet;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::runtime::{StackId, ThreadId};

/// The most fuel that a thread spends in a turn, while another is ready.
const TURN: u64 = 1 << 16;
/// So many of the first visits to a point count in full, and the later ones ever less. A bug that
/// many rounds of a loop have not shown is unlikely to be in the next.
const FRESH_VISITS: u32 = 16;
/// At a point in the libraries the odds of a switch are so many times less.
const LIBRARY_DISCOUNT: u32 = 16;
/// What a rank grows by from one thread to the next, which leaves room between them.
const RANK_STEP: u64 = 1 << 10;

/// A place at which the running thread may be switched out.
#[derive(Clone, Copy)]
pub struct Point {
    pub stack: StackId,
    /// The program's own code is what acts there.
    pub is_own: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Habit {
    /// Threads run in the order in which they became ready, and no point switches.
    Calm,
    /// As `Calm`, but the program's own points switch, so that its threads go in step.
    InStep,
    /// A point switches once in so many times, to any thread.
    RandomWalk(u32),
    /// The thread of the best rank runs, and at a few points drops to the worst, as in PCT. The
    /// run's length is not known, so the odds of that fall as it goes on.
    Priorities { changes: u32 },
}

/// A thread's place among the ready ones. The lower runs first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64);

pub struct Strategy {
    habit: Habit,
    random: Rng,
    ready: BTreeSet<(Rank, ThreadId)>,
    /// It only grows, and new ranks are near it, so every ready thread's turn comes.
    worst_rank: u64,
    visits: FxHashMap<StackId, u32>,
    own_points: u32,
}

impl Strategy {
    pub fn new(seed: u64, seeks_bugs: bool) -> Self {
        let mut random = Rng::with_seed(seed);
        let habit = match seed {
            0 if seeks_bugs => Habit::InStep,
            0 => Habit::Calm,
            _ if seed % 2 == 1 => Habit::RandomWalk(2 << random.u32(..3)),
            _ => Habit::Priorities {
                changes: random.u32(1..=3),
            },
        };
        Self {
            habit,
            random,
            ready: BTreeSet::new(),
            worst_rank: 1 << 40,
            visits: FxHashMap::default(),
            own_points: 0,
        }
    }

    /// Keeps its habit, and forgets the points that it has passed.
    pub fn restart(&mut self, seed: u64) {
        self.random.seed(seed);
        self.visits.clear();
        self.own_points = 0;
    }

    #[inline]
    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    /// Whether a point could switch now.
    #[inline]
    pub fn heeds_points(&self) -> bool {
        self.has_ready() && self.habit != Habit::Calm
    }

    pub fn add_ready(&mut self, rank: Rank, thread: ThreadId) {
        self.ready.insert((rank, thread));
    }

    pub fn take_next(&mut self) -> Option<ThreadId> {
        self.ready.pop_first().map(|(_, thread)| thread)
    }

    pub fn last_rank(&mut self) -> Rank {
        self.worst_rank += RANK_STEP;
        Rank(self.worst_rank)
    }

    /// For a new thread.
    pub fn first_rank(&mut self) -> Rank {
        let Rank(last) = self.last_rank();
        if let Habit::Calm | Habit::InStep = self.habit {
            return Rank(last);
        }
        let spread = RANK_STEP * 4 * (self.ready.len() as u64 + 2);
        Rank(last - self.random.u64(..spread))
    }

    /// For a thread that has been woken, or switched out at a point.
    pub fn next_rank(&mut self, before: Rank) -> Rank {
        match self.habit {
            Habit::Priorities { .. } => before,
            _ => self.first_rank(),
        }
    }

    pub fn turn(&mut self) -> u64 {
        self.random.u64(TURN / 2..=TURN)
    }

    /// The fuel after which to try again to end a turn. It varies, so that no loop is always caught
    /// at the same place.
    pub fn reprieve(&mut self) -> u64 {
        self.random.u64(..64)
    }

    /// Whether the running thread, which has this rank, gives way at the point.
    pub fn switches_at(&mut self, point: Point, rank: &mut Rank) -> bool {
        let visits = self.visits.entry(point.stack).or_default();
        *visits = visits.saturating_add(1);
        let is_fresh = self.random.u32(..*visits) < FRESH_VISITS;
        match self.habit {
            Habit::Calm => false,
            Habit::InStep => is_fresh && point.is_own,
            Habit::RandomWalk(odds) => {
                let discount = if point.is_own { 1 } else { LIBRARY_DISCOUNT };
                is_fresh && self.random.u32(..odds * discount) == 0
            }
            Habit::Priorities { changes } => {
                if point.is_own && is_fresh {
                    self.own_points = self.own_points.saturating_add(1);
                    if self.random.u64(..u64::from(self.own_points) + 8) < changes.into() {
                        *rank = self.last_rank();
                    }
                }
                self.ready.first().is_some_and(|(best, _)| best < rank)
            }
        }
    }
}
