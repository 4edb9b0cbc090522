//! Masks on their way between memory, frames and callers.
//!
//! Whatever gives `false` or `None` here has met a returned array, and has changed nothing. The
//! stack has no masks above the innermost frame, so a new frame starts with none.

use super::pages::{OriginId, Runs};
use super::unwritten::{Origin, Source};
use crate::check::checker::Checker;
use crate::check::hazard::Hazard;
use crate::check::reports;
use crate::lower::bytecode::{Decision, Width};
use crate::memory::{Address, Extent};
use crate::runtime::{CodeSite, Runtime, SiteId};

/// What one instruction of a thread leaves for a later one.
#[derive(Default)]
pub struct BitsInFlight {
    /// The mask of a number that a callee returns.
    returned: u64,
    returned_struct: Runs,
    /// A number's mask has no origin of its own, and is taken to have the latest that was loaded.
    pub(super) origin: OriginId,
    /// The position of the latest instruction that loaded such bits from outside its frame.
    loaded_by: Option<u32>,
}

impl Checker {
    #[inline(always)]
    pub fn is_plainly_written(&self, start: Address, size: u64) -> bool {
        self.unwritten.pages.are_plainly_written(start, size)
    }

    #[inline(never)]
    pub fn load_mask(
        &mut self,
        start: Address,
        width: Width,
        position: Option<u32>,
    ) -> Option<u64> {
        let mask = self.unwritten.pages.read(start, width.size.into());
        if mask != 0 {
            let origin = self.origin_of_mask(start, mask)?;
            let bits = &mut self.thread.bits;
            if position.is_some() || origin != bits.origin {
                bits.loaded_by = position;
            }
            bits.origin = origin;
        }
        Some(width.extend(mask))
    }

    #[inline(never)]
    pub fn store_mask(&mut self, start: Address, width: Width, mask: u64) -> bool {
        let size = u64::from(width.size);
        let old = self.unwritten.pages.read(start, size);
        if old != 0 && self.origin_of_mask(start, old).is_none() {
            return false;
        }
        let mask = Width {
            is_signed: false,
            ..width
        }
        .extend(mask);
        if mask == old || !self.map.all().encloses(Extent::sized(start, size)) {
            return true;
        }
        let (pages, origin) = (&mut self.unwritten.pages, self.thread.bits.origin);
        let bytes = &mask.to_le_bytes()[..size as usize];
        let mut next = start;
        for run in bytes.chunk_by(u8::eq) {
            pages.fill(Extent::sized(next, run.len() as u64), run[0], origin);
            next += run.len() as u64;
        }
        true
    }

    /// `mask` is not zero.
    fn origin_of_mask(&self, start: Address, mask: u64) -> Option<OriginId> {
        let origin = self
            .unwritten
            .pages
            .origin_at(start + u64::from(mask.trailing_zeros() / 8));
        (!self.unwritten.is_returned(origin)).then_some(origin)
    }

    /// For a copy that has been made.
    #[inline(never)]
    pub fn copy_masks(&mut self, from: Address, to: Address, size: u64) -> bool {
        let (source, destination) = (Extent::sized(from, size), Extent::sized(to, size));
        if !self.map.all().encloses(source) || !self.map.all().encloses(destination) {
            return true;
        }
        if self.returned_in(source).is_some() || self.returned_in(destination).is_some() {
            return false;
        }
        let runs = self.unwritten.pages.runs_in(source);
        self.unwritten.pages.replace(destination, &runs);
        true
    }

    /// For bytes that have been written.
    #[inline(never)]
    pub fn clear_masks(&mut self, bytes: Extent) -> bool {
        if self.returned_in(bytes).is_some() {
            return false;
        }
        if self.map.all().encloses(bytes) {
            self.unwritten.clear(bytes);
        }
        true
    }

    /// An access lies within one array, so its first byte tells.
    #[inline]
    pub(super) fn returned_in(&self, bytes: Extent) -> Option<Origin> {
        let pages = &self.unwritten.pages;
        if bytes.is_empty()
            || !self.map.collected().contains(bytes.start)
            || pages.read(bytes.start, 1) == 0
        {
            return None;
        }
        let origin = pages.origin_at(bytes.start);
        self.unwritten
            .origin(origin)
            .filter(|_| self.unwritten.is_returned(origin))
    }

    pub fn mark_unwritten(&mut self, bytes: Extent, source: Source, site: Option<SiteId>) {
        if self.map.all().encloses(bytes) {
            self.unwritten.mark(bytes, Origin { source, site });
        }
    }

    /// Ends the masks of frames that are over.
    #[inline(always)]
    pub fn clear_frames(&mut self, frames: Extent) {
        if !self.is_plainly_written(frames.start, frames.size()) {
            self.unwritten.clear(frames);
        }
    }

    #[inline(always)]
    pub fn return_mask(&mut self, mask: u64) {
        self.thread.bits.returned = mask;
    }

    #[inline(always)]
    pub fn take_mask(&mut self) -> u64 {
        std::mem::take(&mut self.thread.bits.returned)
    }

    #[inline(never)]
    pub fn return_masks(&mut self, value: Extent) {
        self.thread.bits.returned_struct = self.unwritten.pages.runs_in(value);
    }

    #[inline(never)]
    pub fn take_masks(&mut self, value: Extent) {
        let runs = std::mem::take(&mut self.thread.bits.returned_struct);
        self.unwritten.pages.replace(value, &runs);
    }

    /// The position of the instruction that has loaded the bits which are in flight.
    pub fn last_unwritten_load(&self) -> Option<u32> {
        self.thread.bits.loaded_by
    }

    /// For a number with unwritten bits.
    pub fn unwritten_decision(
        &self,
        runtime: &Runtime,
        decision: Decision,
        loaded_at: Option<CodeSite>,
    ) -> Hazard {
        let origin = self.unwritten.origin(self.thread.bits.origin);
        reports::unwritten_decision(runtime, decision, origin, loaded_at)
    }

    /// For bytes that a native acts on.
    pub fn check_written(&self, runtime: &Runtime, bytes: Extent) -> Option<Hazard> {
        runtime.memory.extent(bytes.start, bytes.size()).ok()?;
        let (_, origin) = self.unwritten.first_in(bytes)?;
        let used = || reports::unwritten_decision(runtime, Decision::Output, Some(origin), None);
        Some(
            self.check_not_returned(runtime, bytes, false)
                .unwrap_or_else(used),
        )
    }
}
