//! What `check`'s operations do. Each settles the common case, and stops the loop for any other.

use super::definition::define_operations;
use crate::check::{Access, Checker, Tag};
use crate::exec::interpreter::outcome::{Exit, NEXT, Outcome};
use crate::exec::interpreter::registers::Registers;
use crate::heap::{HEADER, LENGTH};
use crate::lower::bytecode::{Encoded, SizedAccess, Slot, VariableShape};
use crate::memory::{Address, Extent};

define_operations! {
    ObjectTag(registers, result, object) {
        let object = Address(registers.read(object));
        let known = checker(registers)?.known_object_tag(object);
        give_if_known(registers, result, known)
    }
    StackTag(registers, result, address, known, origin, shape) {
        let frame = registers.frame_start();
        let VariableShape { size, has_references } = shape.get();
        let bounds = Extent::sized(Address(registers.read(address)), size.into());
        let mut tag = read_tag(registers, known);
        let checker = checker(registers)?;
        if tag == Tag::NONE {
            if checker.needs_sweep() {
                return Err(Exit::Slow);
            }
            tag = checker.variable_tag(frame, bounds, origin.get(), has_references);
        }
        registers.give(result, tag.to_slot())
    }
    LoadTag(registers, result, base, base_tag, offset, is_as_number) {
        let (address, value) = word_at(registers, base, offset.get());
        let base_tag = read_tag(registers, base_tag);
        let known = checker(registers)?.known_tag_at(address, value, base_tag, is_as_number.get());
        give_if_known(registers, result, known)
    }
    StoreTag(registers, base, tag, base_tag, offset) {
        let (address, value) = word_at(registers, base, offset.get());
        let tag = read_tag(registers, tag);
        let base_tag = read_tag(registers, base_tag);
        pass_if(checker(registers)?.try_store_tag(address, value, tag, base_tag))
    }
    CopyTags(registers, to, from, size, is_untyped) {
        let to = Address(registers.read(to));
        let from = Address(registers.read(from));
        let size = registers.read(size);
        let checker = checker(registers)?;
        checker.copy_tags(from, to, size);
        pass_if(!is_untyped.get() || size < 8 || !checker.copy_changes_visibility())
    }
    CombineTags(registers, result, left, right, how) {
        let left = read_tag(registers, left);
        let right = read_tag(registers, right);
        let both = match right {
            Tag::NONE => left,
            _ => checker(registers)?.combine(left, right, how.get()),
        };
        registers.give(result, both.to_slot())
    }
    DeriveTag(registers, result, value, left, right) {
        let value = Address(registers.read(value));
        let tags = [read_tag(registers, left), read_tag(registers, right)];
        let derived = if tags == [Tag::NONE; 2] {
            Tag::NONE
        } else {
            checker(registers)?.derive(tags, value)
        };
        registers.give(result, derived.to_slot())
    }
    NarrowTag(registers, tag) {
        if read_tag(registers, tag) == Tag::MIXED {
            checker(registers)?.distance_narrowed();
        }
        NEXT
    }
    PointerTag(registers, result, tag) {
        let byref = read_tag(registers, tag);
        let known = checker(registers)?.known_pointer_tag(byref);
        give_if_known(registers, result, known)
    }
    ByRefTag(registers, result, tag) {
        let pointer = read_tag(registers, tag);
        let known = checker(registers)?.byref_tag(pointer);
        give_if_known(registers, result, known)
    }
    PassTag(registers, tag) {
        let bits = registers.read(tag);
        checker(registers)?.pass(bits);
        NEXT
    }
    TakeTag(registers, result) {
        let passed = checker(registers)?.passed();
        registers.give(result, passed)
    }
    CheckAccess(registers, base, tag, offset, access) {
        let access = access_at(registers, base, offset, access);
        check(registers, read_tag(registers, tag), access)
    }
    CheckNarrowWrite(registers, base, tag, offset, access) {
        let access = access_at(registers, base, offset, access);
        let base_tag = read_tag(registers, tag);
        checker(registers)?.overwrite_part(access.bytes.start, base_tag);
        check(registers, base_tag, access)
    }
    CheckForged(registers, object) {
        pass_unless_forged(registers, object)
    }
    CheckForgedElement(registers, object) {
        pass_unless_forged(registers, object)
    }
    CheckElementWidth(registers, array, access) {
        // As on CoreCLR, a method table starts with the size of an element.
        let (_, table) = word_at(registers, array, 0);
        let element_size: u16 = registers.locate(table).map_or(0, |start| start.read(0));
        pass_if(access.get().size <= element_size.into())
    }
    CheckBytes(registers, base, tag, size, is_write) {
        let size = registers.read(size);
        let bytes = Extent::sized(Address(registers.read(base)), size);
        let base_tag = read_tag(registers, tag);
        let is_write = is_write.get();
        checker(registers)?.note_copy_end(is_write, base_tag);
        if size == 0 {
            return NEXT;
        }
        check(registers, base_tag, Access { bytes, is_write })
    }
    CheckReference(registers, base, tag, offset, usage) {
        let (address, value) = word_at(registers, base, offset.get());
        let base_tag = read_tag(registers, tag);
        pass_if(checker(registers)?.is_plain_reference(address, value, base_tag, usage.get()))
    }
    Born(registers, object, site, is_own) {
        let object = Address(registers.read(object));
        let site = site.get();
        checker(registers)?.born(object, site, is_own.get());
        if checker(registers)?.races().is_some() {
            let size = object_size(registers, object);
            checker(registers)?.forget_accesses(Extent::sized(object - HEADER, size));
        }
        pass_if(site.is_some())
    }
    Touch(registers, object, site) {
        let object = Address(registers.read(object));
        checker(registers)?.touch(object, site.get());
        NEXT
    }
    EndFrame(registers, site) {
        let frame = registers.frame_start();
        checker(registers)?.end_frames(frame, site.get());
        NEXT
    }
}

/// As on CoreCLR, a method table starts with the size of an element and that of all the rest.
#[inline(always)]
fn object_size(registers: &Registers, object: Address) -> u64 {
    let read = |address: u64| {
        registers
            .locate(address)
            .map_or(0, |word| word.read::<u64>(0))
    };
    let sizes = read(read(object.0));
    let length = read((object + LENGTH).0) as u32;
    (sizes >> 32) + u64::from(sizes as u16) * u64::from(length)
}

#[inline(always)]
pub(super) fn checker<'r>(registers: &'r mut Registers) -> Result<&'r mut Checker, Exit> {
    registers
        .environment
        .checker
        .as_deref_mut()
        .ok_or(Exit::Slow)
}

#[inline(always)]
pub(super) fn read_tag(registers: &Registers, input: Encoded<Slot>) -> Tag {
    Tag::from_slot(registers.read(input))
}

#[inline(always)]
fn give_if_known(registers: &mut Registers, result: Encoded<Slot>, tag: Option<Tag>) -> Outcome {
    registers.give(result, tag.ok_or(Exit::Slow)?.to_slot())
}

#[inline(always)]
pub(super) fn pass_if(is_settled: bool) -> Outcome {
    if is_settled { NEXT } else { Err(Exit::Slow) }
}

/// The address at an offset from a pointer, and the word that lies there. A bad address is left for
/// the access itself to report.
#[inline(always)]
fn word_at(registers: &Registers, base: Encoded<Slot>, offset: u32) -> (Address, u64) {
    let address = Address(registers.read(base)) + u64::from(offset);
    let value = registers.locate(address.0).map_or(0, |word| word.read(0));
    (address, value)
}

#[inline(always)]
fn access_at(
    registers: &Registers,
    base: Encoded<Slot>,
    offset: Encoded<u32>,
    access: Encoded<SizedAccess>,
) -> Access {
    let start = Address(registers.read(base)) + u64::from(offset.get());
    let SizedAccess { size, is_write } = access.get();
    Access {
        bytes: Extent::sized(start, size.into()),
        is_write,
    }
}

#[inline(always)]
fn check(registers: &mut Registers, tag: Tag, access: Access) -> Outcome {
    pass_if(checker(registers)?.allows(tag, access))
}

#[inline(always)]
fn pass_unless_forged(registers: &mut Registers, object: Encoded<Slot>) -> Outcome {
    let object = Address(registers.read(object));
    pass_if(!checker(registers)?.is_native(object))
}
