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
    pub pauses_on_throw: bool,
    breakpoints: FxHashSet<DeclaredSite>,
    pub is_stepping: bool,
    pub steps_below: usize,
}

impl DebugControls {
    pub fn step(&mut self, stepping: Stepping) {
        self.stepping = stepping;
        self.is_stepping = stepping == Stepping::NextInstruction;
    }

    pub fn pause_on_throw(&mut self, pauses: bool) {
        self.pauses_on_throw = pauses;
    }

    #[inline]
    pub(super) fn stepping(&self) -> Stepping {
        match self.steps_below {
            _ if self.is_stepping => Stepping::NextInstruction,
            0 => self.stepping,
            depth => Stepping::Below(depth),
        }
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
