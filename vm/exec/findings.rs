//! The hazards that a run has met, and whether the run goes on after one.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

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
    /// The running methods at the fault, innermost first. For a leak, those at the allocation.
    pub stack: Vec<CodeSite>,
    /// Whose those are, if the program has had several threads.
    pub thread: Option<ThreadName>,
}

/// What makes two hazards one: the kind, the user's place or for a leak all places on the stack, and
/// the episode. Places are as declared, so that all instantiations of a generic method count as one.
pub type Identity = (HazardKind, SmallVec<[DeclaredSite; 1]>, Option<u32>);

pub struct Findings {
    policy: HazardPolicy,
    detections: Vec<Detection>,
    frames_kept: usize,
    /// Whether each that has been met counts, or is suppressed.
    verdicts: FxHashMap<Identity, bool>,
    /// The program has ended, and finalizers run only to show what they would have freed.
    pub is_in_trial: bool,
}

impl Findings {
    pub fn new(policy: HazardPolicy) -> Self {
        Self {
            policy,
            detections: Vec::new(),
            frames_kept: 0,
            verdicts: FxHashMap::default(),
            is_in_trial: false,
        }
    }

    pub fn detections(&self) -> &[Detection] {
        &self.detections
    }

    pub fn allows(&self, kind: HazardKind) -> bool {
        self.policy.allowed.contains(&kind)
    }

    pub fn ignores(&self, hazard: &Hazard) -> bool {
        self.allows(hazard.kind) || self.is_in_trial && hazard.stack.is_none()
    }

    pub fn verdict_on(&self, identity: &Identity) -> Option<bool> {
        self.verdicts.get(identity).copied()
    }

    pub fn add(&mut self, identity: Identity, detection: Detection, is_suppressed: bool) {
        self.verdicts.insert(identity, !is_suppressed);
        if !is_suppressed {
            self.frames_kept += detection.stack.len();
            self.detections.push(detection);
        }
    }

    /// Whether the program goes on after the hazard that it has just met.
    pub fn lets_program_go_on(&self) -> bool {
        self.policy.keeps_going && self.frames_kept <= MAX_KEPT_FRAMES
    }
}
