//! The cases of `check`'s instructions that the interpreter could not settle.

use crate::check::{Access, SharedUse, Tag};
use crate::exec::machine::Machine;
use crate::exec::trap::Trap;
use crate::heap::{ELEMENTS, LENGTH};
use crate::lower::bytecode::{Copied, Instruction, Op, SizedAccess, Slot, operands};
use crate::memory::{Address, Extent};

fn access_at(start: Address, access: SizedAccess) -> Access {
    Access {
        bytes: Extent::sized(start, access.size.into()),
        is_write: access.is_write,
    }
}

impl Machine {
    pub(super) fn tag_instruction(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        match instruction.op {
            // The checker's table is full. The interpreter tries again once there is room.
            Op::StackTag | Op::BoundTag => self.sweep_checker(),
            Op::ObjectTag | Op::BlockTag | Op::LoadTag | Op::PointerTag => {
                let tag = self.new_tag(instruction).unwrap_or(Tag::NONE);
                self.complete(instruction.destination(), tag.to_slot());
            }
            Op::ByRefTag => {
                self.report_stale_pointer(instruction.operands())?;
                self.complete(instruction.destination(), Tag::NONE.to_slot());
            }
            Op::CheckAccess
            | Op::CheckNarrowWrite
            | Op::CheckBytes
            | Op::CheckForged
            | Op::CheckForgedElement => {
                self.check_access_of(instruction)?;
                self.thread.stack.go_to_next_instruction();
            }
            Op::CheckElementWidth => {
                self.check_wide_element(instruction.operands())?;
                self.thread.stack.go_to_next_instruction();
            }
            Op::CheckRef | Op::CheckAligned | Op::CheckField | Op::CheckHeader => {
                self.check_pointer_of(instruction)?;
                self.thread.stack.go_to_next_instruction();
            }
            Op::Watch | Op::WatchElement | Op::WatchBytes => {
                self.limits.refund_slow_step();
                if let Some(shared) = self.shared_use(instruction) {
                    self.watch_next_access(shared)?;
                }
                self.thread.stack.go_to_next_instruction();
            }
            _ => {
                self.tell_checker_of(instruction)?;
                self.thread.stack.go_to_next_instruction();
            }
        }
        Ok(())
    }

    fn tag_in(&self, slot: Slot) -> Tag {
        Tag::from_slot(self.bits_in(slot))
    }

    /// `None` for an element that is not there.
    fn shared_use(&self, instruction: &Instruction) -> Option<SharedUse> {
        let read = |address| self.runtime.memory.read(address).unwrap_or(0);
        match instruction.op {
            Op::Watch => {
                let watch: operands::Watch = instruction.operands();
                let (base, tag) = (self.address_in(watch.base), self.tag_in(watch.tag));
                let value = self.bits_in(watch.value);
                Some(SharedUse::of_value(watch.access, base, tag, value, read))
            }
            Op::WatchElement => {
                let watch: operands::WatchElement = instruction.operands();
                let (array, index) = (self.address_in(watch.array), self.bits_in(watch.index));
                SharedUse::of_element(watch.access, array, index, self.bits_in(watch.value), read)
            }
            _ => {
                let watch: operands::WatchBytes = instruction.operands();
                let (base, tag) = (self.address_in(watch.base), self.tag_in(watch.tag));
                Some(SharedUse::of_bytes(
                    watch.access,
                    base,
                    tag,
                    self.bits_in(watch.size),
                ))
            }
        }
    }

    /// The result of an instruction that may need a new provenance. `None` if checking is off.
    fn new_tag(&mut self, instruction: &Instruction) -> Option<Tag> {
        match instruction.op {
            Op::ObjectTag => {
                let operands::ObjectTag {
                    object, is_whole, ..
                } = instruction.operands();
                let object = self.address_in(object);
                self.tell_checker(|checker, runtime, _| {
                    let tag = checker.object_tag(runtime, object);
                    if is_whole {
                        checker.whole_tag(tag)
                    } else {
                        tag
                    }
                })
            }
            Op::BlockTag => {
                let operands::BlockTag { block, size, .. } = instruction.operands();
                let block = Extent::sized(self.address_in(block), self.bits_in(size));
                if block.start.is_null() {
                    return Some(Tag::NONE);
                }
                let frame = self.thread.stack.fp();
                self.tell_checker(|checker, _, site| checker.local_alloc_tag(frame, block, site))
            }
            Op::LoadTag => {
                let load: operands::LoadTag = instruction.operands();
                let address = self.address_in(load.base) + u64::from(load.offset);
                let base = self.tag_in(load.base_tag);
                self.tell_checker(|checker, runtime, site| {
                    checker.number_tag_at(runtime, address, base, site)
                })
            }
            Op::PointerTag => {
                let operands::PointerTag { tag, .. } = instruction.operands();
                let byref = self.tag_in(tag);
                self.tell_checker(|checker, _, site| checker.pointer_tag(byref, site))
            }
            other => unreachable!("{other:?} makes no provenance"),
        }
    }

    /// A raw pointer whose period is over is being made a byref or a reference.
    fn report_stale_pointer(&self, conversion: operands::ByRefTag) -> Result<(), Trap> {
        let tag = self.tag_in(conversion.tag);
        let pointer = self.address_in(conversion.pointer);
        self.ask_checker(|checker, runtime| {
            if conversion.is_reference {
                Some(checker.hidden_reference(runtime, tag))
            } else {
                let methods = self.call_sites().map(|site| site.method);
                let callee = runtime.types.library_callee(methods);
                checker.check_stale_byref(runtime, tag, pointer, callee)
            }
        })?;
        Ok(())
    }

    fn check_access_of(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        match instruction.op {
            Op::CheckAccess => {
                let check: operands::CheckAccess = instruction.operands();
                let start = self.address_in(check.base) + u64::from(check.offset);
                self.check_own_access(self.tag_in(check.tag), access_at(start, check.access))
            }
            Op::CheckNarrowWrite => {
                let check: operands::CheckNarrowWrite = instruction.operands();
                let start = self.address_in(check.base) + u64::from(check.offset);
                self.check_own_access(self.tag_in(check.tag), access_at(start, check.access))
            }
            Op::CheckBytes => {
                let check: operands::CheckBytes = instruction.operands();
                let access = Access {
                    bytes: Extent::sized(self.address_in(check.base), self.bits_in(check.size)),
                    is_write: check.is_write,
                };
                self.check_own_access(self.tag_in(check.tag), access)
            }
            Op::CheckForged => {
                let check: operands::CheckForged = instruction.operands();
                let object = self.address_in(check.object);
                let start = object + u64::from(check.offset);
                self.check_object(object, access_at(start, check.access))
            }
            Op::CheckForgedElement => self.check_forged_element(instruction.operands()),
            other => unreachable!("{other:?} checks no access"),
        }
    }

    fn check_own_access(&mut self, tag: Tag, access: Access) -> Result<(), Trap> {
        if !self.is_library_reading_own_padding(tag, access) {
            self.check_access(tag, access)?;
        }
        if let Some(checker) = self.checking.checker_mut().filter(|_| access.is_write) {
            checker.note_header_write(tag, access);
        }
        self.doubt_owners_of(tag);
        Ok(())
    }

    /// .NET pins some of its own arrays, and takes the zero behind the elements for a terminator.
    fn is_library_reading_own_padding(&self, tag: Tag, access: Access) -> bool {
        let types = &self.runtime.types;
        let has_pinned = |method| {
            let body = types.method(method).declaration.body();
            !types.is_user_method(method)
                && body.is_some_and(|body| body.locals.iter().any(|local| local.is_pinned))
        };
        let checker = self.checking.checker();
        checker.is_some_and(|checker| checker.is_read_inside_library_object(tag, access))
            && self
                .call_sites()
                .next()
                .is_some_and(|site| has_pinned(site.method))
    }

    fn check_pointer_of(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        match instruction.op {
            Op::CheckRef => {
                let operands::CheckRef { pointer, tag } = instruction.operands();
                let (pointer, tag) = (self.address_in(pointer), self.tag_in(tag));
                self.tell_and_report(|checker, runtime, _| checker.check_ref(runtime, pointer, tag))
            }
            Op::CheckAligned => {
                let check: operands::CheckAligned = instruction.operands();
                let (pointer, tag) = (self.address_in(check.pointer), self.tag_in(check.tag));
                self.tell_and_report(|checker, runtime, _| {
                    checker.check_alignment(runtime, pointer, tag, check.alignment, check.is_atomic)
                })
            }
            Op::CheckField => {
                let check: operands::CheckField = instruction.operands();
                let object = self.address_in(check.object);
                let access = access_at(object + u64::from(check.offset), check.access);
                self.tell_and_report(|checker, runtime, _| {
                    checker.check_field(runtime, object, access)
                })
            }
            _ => self.tell_and_report(|checker, runtime, _| checker.check_new_header(runtime)),
        }
    }

    fn check_forged_element(&self, check: operands::CheckForgedElement) -> Result<(), Trap> {
        let array = self.address_in(check.object);
        let index = self.bits_in(check.index);
        let length: u32 = self.runtime.memory.read(array + LENGTH).unwrap_or(0);
        let access = if index < length.into() {
            let first = array + u64::from(check.offset);
            access_at(first + index * u64::from(check.access.size), check.access)
        } else {
            // A bad index throws, so only the length is read.
            Access::read(array + LENGTH, 4)
        };
        self.check_object(array, access)
    }

    fn check_wide_element(&mut self, check: operands::CheckElementWidth) -> Result<(), Trap> {
        let array = self.address_in(check.array);
        let index = self.bits_in(check.index);
        let length: u32 = self.runtime.memory.read(array + LENGTH).unwrap_or(0);
        // With a bad index, or no array, the access itself throws.
        if index >= length.into() {
            return Ok(());
        }
        let start = array + ELEMENTS + index * u64::from(check.access.size);
        let access = access_at(start, check.access);
        self.tell_and_report(|checker, runtime, _| checker.check_element(runtime, array, access))
    }

    /// For an instruction that has no result, and changes what the checker knows.
    fn tell_checker_of(&mut self, instruction: &Instruction) -> Result<(), Trap> {
        match instruction.op {
            Op::Pin => {
                let operands::Pin { address, .. } = instruction.operands();
                let frame = self.thread.stack.fp();
                let local = self.address_in(address);
                self.tell_checker(|checker, runtime, site| {
                    checker.pinned_local_written(runtime, frame, local, site);
                });
                Ok(())
            }
            Op::Born => {
                let operands::Born { object, is_own, .. } = instruction.operands();
                let object = self.address_in(object);
                self.tell_checker(|checker, _, site| checker.born(object, site, is_own));
                Ok(())
            }
            Op::StoreTag => {
                let store: operands::StoreTag = instruction.operands();
                let address = self.address_in(store.base) + u64::from(store.offset);
                let tag = self.tag_in(store.tag);
                let base = self.tag_in(store.base_tag);
                self.tell_and_report(|checker, runtime, _| {
                    checker.store_tag(runtime, address, tag, base)
                })
            }
            Op::CopyTags => {
                let copy: operands::CopyTags = instruction.operands();
                let from = self.address_in(copy.from);
                let to = Extent::sized(self.address_in(copy.to), self.bits_in(copy.size));
                self.tell_and_report(|checker, runtime, site| {
                    let mut hazard = None;
                    if checker.copy_changes_visibility() {
                        hazard = checker.check_copy(runtime, from, to, site);
                    }
                    let is_raw = copy.copied == Copied::RawBytes;
                    is_raw
                        .then(|| checker.check_raw_copy(runtime, to))
                        .flatten()
                        .or(hazard)
                })
            }
            Op::CheckReference => {
                let check: operands::CheckReference = instruction.operands();
                let address = self.address_in(check.base) + u64::from(check.offset);
                let base = self.tag_in(check.tag);
                self.tell_and_report(|checker, runtime, site| {
                    checker.check_reference(runtime, address, base, check.usage, site)
                })
            }
            other => unreachable!("the interpreter carries out every {other:?} itself"),
        }
    }
}
