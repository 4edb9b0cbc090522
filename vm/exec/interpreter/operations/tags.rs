//! What `check`'s operations do. Each settles the common case, and stops the loop for any other.

use super::definition::define_operations;
use crate::check::{Access, Checker, Tag};
use crate::exec::interpreter::outcome::{Exit, NEXT, Outcome};
use crate::exec::interpreter::registers::Registers;
use crate::heap::{HEADER, LENGTH};
use crate::lower::bytecode::{Copied, Encoded, SizedAccess, Slot, VariableShape};
use crate::memory::{Address, Extent};

define_operations! {
    ObjectTag(registers, result, object, is_whole) {
        let object = Address(registers.read(object));
        let mut tag = match checker(registers)?.known_object_tag(object) {
            Some(known) => known,
            None => new_object_tag(registers, object)?,
        };
        if is_whole.get() {
            tag = checker_with_room(registers)?.whole_tag(tag);
        }
        registers.give(result, tag.to_slot())
    }
    BoundTag(registers, result, tag, start, size, bounding) {
        let bytes = Extent::sized(Address(registers.read(start)), registers.read(size));
        let tag = read_tag(registers, tag);
        let bound = checker_with_room(registers)?.bound_tag(tag, bytes, bounding.get());
        registers.give(result, bound.to_slot())
    }
    Pin(registers, address, tag, site) {
        let (local, value) = word_at(registers, address, 0);
        let (frame, tag, site) = (registers.frame_start(), read_tag(registers, tag), site.get());
        let checker = checker_with_room(registers)?;
        pass_if(site.is_some() && checker.try_pin(frame, local, Address(value), tag, site))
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
    CopyTags(registers, to, from, size, copied) {
        let to = Address(registers.read(to));
        let from = Address(registers.read(from));
        let size = registers.read(size);
        let checker = checker(registers)?;
        checker.copy_tags(from, to, size);
        let copied = copied.get();
        let needs_look = || {
            checker.copy_changes_visibility()
                || copied == Copied::RawBytes && checker.copy_may_need_barrier(to)
        };
        pass_if(copied == Copied::Struct || size < 8 || !needs_look())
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
        let tag = read_tag(registers, tag);
        if tag != Tag::NONE {
            checker(registers)?.narrowed(tag);
        }
        NEXT
    }
    CompareTags(registers, left, right, left_tag, right_tag) {
        let (one, other) = (read_tag(registers, left_tag), read_tag(registers, right_tag));
        if one != other && registers.read::<u64>(left) == registers.read::<u64>(right) {
            checker(registers)?.found_equal(one, other);
        }
        NEXT
    }
    PointerTag(registers, result, tag, site) {
        let (byref, site) = (read_tag(registers, tag), site.get());
        let mut known = checker(registers)?.known_pointer_tag(byref);
        if known.is_none() && site.is_some() {
            known = Some(checker_with_room(registers)?.pointer_tag(byref, site));
        }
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
    CheckRef(registers, pointer, tag) {
        let (pointer, tag) = (Address(registers.read(pointer)), read_tag(registers, tag));
        pass_if(checker(registers)?.is_sound_ref(pointer, tag))
    }
    CheckAligned(registers, pointer, tag, alignment) {
        let (pointer, tag) = (Address(registers.read(pointer)), read_tag(registers, tag));
        pass_if(checker(registers)?.is_surely_aligned(pointer, tag, alignment.get()))
    }
    CheckField(registers, object, offset, access) {
        let end = HEADER + u64::from(offset.get()) + u64::from(access.get().size);
        pass_if(end <= object_size(registers, Address(registers.read(object))))
    }
    CheckHeader(registers) {
        pass_if(!checker(registers)?.has_new_header())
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

/// For an operation that may add a provenance. The machine sweeps first if that is due.
#[inline(always)]
fn checker_with_room<'r>(registers: &'r mut Registers) -> Result<&'r mut Checker, Exit> {
    let checker = checker(registers)?;
    if checker.needs_sweep() {
        return Err(Exit::Slow);
    }
    Ok(checker)
}

/// The machine sees to any object that is not a small one.
#[inline(always)]
fn new_object_tag(registers: &mut Registers, object: Address) -> Result<Tag, Exit> {
    if !registers.is_small_object(object) {
        return Err(Exit::Slow);
    }
    let start = registers.locate(object.0)?;
    let shapes = registers.environment.shapes;
    let shape = shapes.get(Address(start.read(0))).ok_or(Exit::Slow)?;
    let length = if shape.element_size == 0 {
        0
    } else {
        start.read(LENGTH as u32)
    };
    Ok(checker_with_room(registers)?.add_object(object, shape, length))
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
    let position = registers.pc().0;
    let checker = checker(registers)?;
    pass_if(checker.allows(tag, access) && !checker.is_use_due(tag, position))
}

#[inline(always)]
fn pass_unless_forged(registers: &mut Registers, object: Encoded<Slot>) -> Outcome {
    let object = Address(registers.read(object));
    pass_if(!checker(registers)?.is_native(object))
}
