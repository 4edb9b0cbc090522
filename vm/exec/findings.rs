//! The hazards that a run has met, and whether the run goes on after one.

use rustc_hash::FxHashSet;

use crate::check::{Hazard, HazardKind};
use crate::runtime::{CodeSite, DeclaredSite};

/// A run stops going on after hazards once their stacks have this many frames in all.
const MAX_KEPT_FRAMES: usize = 4_000_000;

#[derive(Clone, Debug, Default)]
pub struct HazardPolicy {
    /// These kinds are neither reported nor stopped for.
    pub allowed: Vec<HazardKind>,
    /// The program goes on after a hazard.
    pub keeps_going: bool,
}

#[derive(Clone, Debug)]
pub struct Detection {
    pub hazard: Hazard,
    /// The running methods at the fault, innermost first. For a leak, the allocation alone.
    pub stack: Vec<CodeSite>,
}

pub struct Findings {
    policy: HazardPolicy,
    detections: Vec<Detection>,
    frames_kept: usize,
    /// Places are as declared, so that all instantiations of a generic method count as one.
    reported: FxHashSet<(HazardKind, Option<DeclaredSite>)>,
}

impl Findings {
    pub fn new(policy: HazardPolicy) -> Self {
        Self {
            policy,
            detections: Vec::new(),
            frames_kept: 0,
            reported: FxHashSet::default(),
        }
    }

    pub fn detections(&self) -> &[Detection] {
        &self.detections
    }

    pub fn allows(&self, kind: HazardKind) -> bool {
        self.policy.allowed.contains(&kind)
    }

    /// Keeps the hazard, unless one of its kind has been kept for the same place. Only then is
    /// `stack` called.
    pub fn add(
        &mut self,
        hazard: Hazard,
        place: Option<DeclaredSite>,
        stack: impl FnOnce() -> Vec<CodeSite>,
    ) {
        if self.reported.insert((hazard.kind, place)) {
            let stack = stack();
            self.frames_kept += stack.len();
            self.detections.push(Detection { hazard, stack });
        }
    }

    /// Whether the program goes on after the hazard that it has just met.
    pub fn lets_program_go_on(&self) -> bool {
        self.policy.keeps_going && self.frames_kept <= MAX_KEPT_FRAMES
    }
}
