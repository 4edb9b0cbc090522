//! Whether an access that needs an aligned address is sure to get one.

use super::checker::Checker;
use super::hazard::Hazard;
use super::provenance::{Kind, Marks};
use super::reports;
use super::tag::Tag;
use crate::memory::Address;
use crate::runtime::Runtime;

/// What the collector and .NET's statics promise.
const OF_OBJECTS: u32 = 8;
/// What `malloc` and `localloc` promise.
const OF_BLOCKS: u32 = 16;

impl Checker {
    #[inline(always)]
    pub fn is_surely_aligned(&self, pointer: Address, tag: Tag, alignment: u32) -> bool {
        pointer.0 & u64::from(alignment.wrapping_sub(1)) == 0
            && (alignment <= OF_OBJECTS || !self.is_aligned_by_luck(tag, alignment))
    }

    /// A program that has looked at the low bits of an address is trusted to have acted on them.
    #[inline(never)]
    fn is_aligned_by_luck(&self, tag: Tag, alignment: u32) -> bool {
        let marks = self.table.governing(tag).marks | self.table[self.table.target(tag)].marks;
        !marks.intersects(Marks::DERIVED | Marks::NARROWED)
            && self
                .promised_alignment(tag)
                .is_some_and(|promised| promised < alignment)
    }

    /// `None` where that is not known: .NET's compiler aligns a variable as it sees fit.
    fn promised_alignment(&self, tag: Tag) -> Option<u32> {
        match self.table[self.table.target(tag)].kind {
            Kind::Object(_) => Some(OF_OBJECTS),
            Kind::NativeBlock { alignment, .. } => Some(alignment.max(OF_BLOCKS)),
            Kind::LocalAlloc => Some(OF_BLOCKS),
            _ => None,
        }
    }

    pub fn check_alignment(
        &self,
        runtime: &Runtime,
        pointer: Address,
        tag: Tag,
        alignment: u32,
        is_atomic: bool,
    ) -> Option<Hazard> {
        let is_variable = matches!(self.table.governing(tag).kind, Kind::Variable(_));
        if is_variable && pointer.is_aligned(8) || self.is_surely_aligned(pointer, tag, alignment) {
            return None;
        }
        let promised = self
            .promised_alignment(tag)
            .filter(|_| pointer.is_aligned(alignment.into()));
        let need = reports::AlignmentNeed {
            alignment,
            is_atomic,
            promised,
        };
        Some(reports::misaligned(self, runtime, tag, pointer, need))
    }
}
