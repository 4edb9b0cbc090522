//! The hazards that a run has met, and whether the run goes on after one.

use rustc_hash::FxHashSet;

use crate::check::{Hazard, HazardKind};
use crate::runtime::{CodeSite, DeclaredSite, ThreadName};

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
    /// Whose those are, if the program has had several threads.
    pub thread: Option<ThreadName>,
}

pub struct Findings {
    policy: HazardPolicy,
    detections: Vec<Detection>,
    frames_kept: usize,
    /// Places are as declared, so that all instantiations of a generic method count as one.
    reported: FxHashSet<(HazardKind, Option<DeclaredSite>, Option<u32>)>,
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

    /// Returns whether this is the first hazard of its kind at the place and in its episode.
    pub fn is_first(&mut self, hazard: &Hazard, place: Option<DeclaredSite>) -> bool {
        self.reported.insert((hazard.kind, place, hazard.episode))
    }

    pub fn add(&mut self, detection: Detection) {
        self.frames_kept += detection.stack.len();
        self.detections.push(detection);
    }

    /// Whether the program goes on after the hazard that it has just met.
    pub fn lets_program_go_on(&self) -> bool {
        self.policy.keeps_going && self.frames_kept <= MAX_KEPT_FRAMES
    }
}
