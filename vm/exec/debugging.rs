//! What a debugger has asked for: where the program is to pause.

use rustc_hash::FxHashSet;

use crate::runtime::DeclaredSite;

/// Before which IL instructions the program pauses, apart from its breakpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stepping {
    #[default]
    Off,
    NextInstruction,
    /// The next instruction of a frame whose depth is less than this.
    Below(usize),
}

#[derive(Default)]
pub struct DebugControls {
    stepping: Stepping,
    pauses_on_throw: bool,
    breakpoints: FxHashSet<DeclaredSite>,
}

impl DebugControls {
    pub fn step(&mut self, stepping: Stepping) {
        self.stepping = stepping;
    }

    pub fn pause_on_throw(&mut self, pauses: bool) {
        self.pauses_on_throw = pauses;
    }

    #[inline]
    pub(super) fn stepping(&self) -> Stepping {
        self.stepping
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
