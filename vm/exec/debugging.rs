//! What a debugger has asked for: where the program is to pause.

use rustc_hash::FxHashSet;

use crate::runtime::{DeclaredSite, ThreadId};

/// Before which IL instructions the program pauses, apart from its breakpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stepping {
    #[default]
    Off,
    NextInstruction,
    /// The next instruction of a frame whose depth is less than this.
    Below(usize),
}

impl Stepping {
    /// Whether a step of the one thread can end on the other. A step into whatever comes next also
    /// leads into the finalizers that it brings about.
    #[inline]
    pub fn reaches(self, running: ThreadId, stepped: ThreadId) -> bool {
        running == stepped || running == ThreadId::FINALIZER && self == Self::NextInstruction
    }
}

#[derive(Default)]
pub struct DebugControls {
    stepping: Stepping,
    /// The thread that `stepping` is for. With `None` it is for whichever runs.
    stepped: Option<ThreadId>,
    has_lost_thread: bool,
    /// The thread whose frames the host looks at, if that is not the one that has paused.
    pub(super) viewed: Option<ThreadId>,
    pauses_on_throw: bool,
    breakpoints: FxHashSet<DeclaredSite>,
}

impl DebugControls {
    pub fn step(&mut self, stepping: Stepping) {
        self.stepping = stepping;
        self.stepped = None;
    }

    pub fn step_thread(&mut self, stepping: Stepping, thread: ThreadId) {
        self.stepping = stepping;
        self.stepped = Some(thread);
        self.has_lost_thread = false;
    }

    pub fn pause_on_throw(&mut self, pauses: bool) {
        self.pauses_on_throw = pauses;
    }

    #[inline]
    pub(super) fn stepping_of(&self, running: ThreadId) -> Stepping {
        match self.stepped {
            Some(stepped) if !self.stepping.reaches(running, stepped) => Stepping::Off,
            _ => self.stepping,
        }
    }

    /// The thread has nothing more to run, so a step of it ends wherever the program goes on.
    pub(super) fn release(&mut self, thread: ThreadId) {
        if self.stepped == Some(thread) && self.stepping != Stepping::Off {
            self.step(Stepping::NextInstruction);
            self.has_lost_thread = true;
        }
    }

    /// Whether the thread of the latest [`step_thread`](Self::step_thread) has been released.
    pub fn has_lost_thread(&self) -> bool {
        self.has_lost_thread
    }

    pub(super) fn pauses_on_throw(&self) -> bool {
        self.pauses_on_throw
    }

    pub(super) fn set_breakpoints(&mut self, sites: impl IntoIterator<Item = DeclaredSite>) {
        self.breakpoints = sites.into_iter().collect();
    }

    pub(super) fn has_breakpoint_at(&self, site: DeclaredSite) -> bool {
        self.breakpoints.contains(&site)
    }
}
