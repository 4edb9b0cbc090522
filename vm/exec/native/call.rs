//! One call of a native: its frame, its checked access to guest memory, and the work that it does.

use std::cell::{Cell, RefCell};

use super::signature::NativeSignature;
use crate::check::{Access, SharedUse, Tag};
use crate::deadline::Deadline;
use crate::exec::{Machine, Trap};
use crate::memory::{Address, BASE, Extent};

/// What a native is given beside its arguments.
pub struct NativeCall<'m> {
    pub machine: &'m mut Machine,
    result_slot: Address,
    /// Roughly how many bytes the native has worked on.
    work: Cell<u64>,
    /// The native has asked for the deadline, so its result may be unfinished.
    may_be_cut_short: bool,
    /// What the race detector is to hear of when the native has ended, if it is at work.
    accesses: RefCell<Vec<PastAccess>>,
}

/// The pointer is read again from its slot, since a collection may have moved what it leads to.
struct PastAccess {
    slot: Address,
    size: u64,
    intent: Intent,
}

#[derive(Clone, Copy, PartialEq)]
enum Intent {
    Read,
    Write,
}

impl<'m> NativeCall<'m> {
    /// The innermost frame must be a stub's.
    #[inline]
    pub(super) fn begin(machine: &'m mut Machine, result_offset: u32) -> Self {
        Self {
            result_slot: machine.frame_slot(result_offset),
            machine,
            work: Cell::new(0),
            may_be_cut_short: false,
            accesses: RefCell::default(),
        }
    }

    /// Spends fuel for the work, and ends the program if the work may be unfinished.
    #[inline]
    pub(super) fn end(&mut self) -> Result<(), Trap> {
        self.machine.limits.charge_native_work(self.work.get());
        if self.may_be_cut_short && self.machine.limits.has_time_limit() {
            self.machine.require_allowance()?;
        }
        if self.accesses.get_mut().is_empty() {
            return Ok(());
        }
        self.report_accesses()
    }

    #[inline(never)]
    fn report_accesses(&mut self) -> Result<(), Trap> {
        for PastAccess { slot, size, intent } in self.accesses.take() {
            let bytes = Extent::sized(Address(self.load(slot)), size);
            let tag = self.machine.tag_at(slot);
            let shared = SharedUse::of_native(bytes, tag, intent == Intent::Write);
            self.machine.watch_access(shared)?;
        }
        Ok(())
    }

    /// For work that is slower than copying memory. If the deadline cuts that work short, the
    /// program ends and never sees the result.
    pub fn deadline(&mut self) -> Deadline {
        self.may_be_cut_short = true;
        self.machine.limits.deadline()
    }

    pub(super) fn count_work(&self, bytes: u64) {
        self.work.update(|work| work.saturating_add(bytes));
    }

    #[inline(always)]
    pub(super) fn argument_slot(&self, signature: NativeSignature, position: usize) -> Address {
        let offset = signature.offset_of(position);
        if cfg!(self_checks) {
            let frame = self.machine.frame_info(self.machine.running_code());
            assert_eq!(frame.variables[position].offset, Some(offset));
        }
        self.machine.frame_slot(offset)
    }

    /// The bits that a slot of the stub's frame holds now.
    #[inline]
    pub(super) fn load(&self, slot: Address) -> u64 {
        self.machine.runtime.memory.get(slot)
    }

    /// Gives the result, with the tag by which `check` follows it.
    pub(super) fn set_result(&mut self, bits: u64, tag: Tag) {
        self.machine.runtime.memory.set(self.result_slot, bits);
        self.machine.set_tag(self.result_slot, bits, tag);
    }

    /// The `size` bytes that the pointer in `slot` leads to.
    #[inline]
    pub(super) fn bytes_through(&self, slot: Address, size: u64) -> Result<&[u8], Trap> {
        let extent = self.access(slot, size, Intent::Read)?;
        self.machine.check_written(extent)?;
        Ok(self.machine.runtime.memory.slice(extent))
    }

    /// The same for bytes that need not all have been written.
    pub(super) fn any_bytes_through(&self, slot: Address, size: u64) -> Result<&[u8], Trap> {
        let extent = self.access(slot, size, Intent::Read)?;
        Ok(self.machine.runtime.memory.slice(extent))
    }

    #[inline]
    pub(super) fn bytes_through_mut(
        &mut self,
        slot: Address,
        size: u64,
    ) -> Result<&mut [u8], Trap> {
        let extent = self.access(slot, size, Intent::Write)?;
        if let Some(checker) = self.machine.checking.checker_mut() {
            checker.clear_masks(extent);
        }
        Ok(self.machine.runtime.memory.slice_mut(extent))
    }

    /// Counts the bytes as work, has `check` look at the access, and confines it to guest memory.
    #[inline(always)]
    fn access(&self, slot: Address, size: u64, intent: Intent) -> Result<Extent, Trap> {
        if size == 0 {
            // An empty span may point anywhere.
            return Ok(Extent::sized(BASE, 0));
        }
        self.count_work(size);
        let start = Address(self.load(slot));
        if self.machine.checking.checker().is_some() {
            self.check_access(slot, Extent::sized(start, size), intent)?;
        }
        Ok(self.machine.runtime.memory.extent(start, size)?)
    }

    fn check_access(&self, slot: Address, bytes: Extent, intent: Intent) -> Result<(), Trap> {
        let tag = self.machine.tag_at(slot);
        let access = Access {
            bytes,
            is_write: intent == Intent::Write,
        };
        self.machine.check_access(tag, access)?;
        self.machine
            .check_not_returned(access.bytes, access.is_write)?;
        if self.machine.checking.seeks_races() {
            let size = bytes.size();
            self.accesses
                .borrow_mut()
                .push(PastAccess { slot, size, intent });
        }
        Ok(())
    }
}
