//! What one reading of a method learns for the next.
//!
//! Where paths meet, a slot of the evaluation stack gets the type that the first path gives it. If
//! a later path brings a wider one, the method is read again with that type from the start.

use rustc_hash::FxHashMap;

use crate::lower::rejection::Rejection;
use crate::metadata::Position;
use crate::types::{MethodId, Storage};

/// A slot of the evaluation stack at an instruction where paths meet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MeetingSlot {
    pub method: MethodId,
    pub position: Position,
    /// From the bottom of the stack.
    pub depth: usize,
}

/// The slots that have turned out wider than the first path to them showed.
pub type WidenedSlots = FxHashMap<MeetingSlot, Storage>;

/// For each method that has been asked about: what importing it with nothing inlined has shown.
pub type UninlinedImports = FxHashMap<MethodId, Result<WidenedSlots, Rejection>>;
