//! What `check`'s operations do. Each settles the common case, and stops the loop for any other.

use super::registers::Registers;
use super::{Exit, NEXT, Outcome, define_operations};
use crate::check::{Access, Checker, Tag};
use crate::lower::bytecode::{Instruction, Op};
use crate::lower::{Combination, flags};
use crate::memory::{Address, Extent};

#[inline(always)]
fn checker<'r>(r: &'r mut Registers) -> Result<&'r mut Checker, Exit> {
    r.environment.checker.as_deref_mut().ok_or(Exit::Slow)
}

#[inline(always)]
fn tag(r: &Registers, slot: u32) -> Tag {
    Tag::from_slot(r.get(slot))
}

#[inline(always)]
fn give(r: &mut Registers, i: &Instruction, tag: Option<Tag>) -> Outcome {
    r.give(i, tag.ok_or(Exit::Slow)?.to_slot())
}

#[inline(always)]
fn pass_if(is_settled: bool) -> Outcome {
    if is_settled { NEXT } else { Err(Exit::Slow) }
}

/// The address in slot b with an offset, and what lies there. A bad address is left for the access
/// itself to report.
#[inline(always)]
fn target(r: &Registers, i: &Instruction, offset: u32) -> (Address, u64) {
    let address = Address(r.b(i)) + offset.into();
    (address, r.locate(address.0).map_or(0, |spot| spot.read(0)))
}

#[inline(always)]
fn check(r: &mut Registers, i: &Instruction, bytes: Extent) -> Outcome {
    let tag = tag(r, i.c);
    pass_if(checker(r)?.allows(
        tag,
        Access {
            bytes,
            is_write: i.e & 1 != 0,
        },
    ))
}

#[inline(always)]
fn field(r: &Registers, i: &Instruction) -> Extent {
    Extent::sized(Address(r.b(i)) + i.d.into(), (i.e >> 1).into())
}

#[inline(always)]
fn pass_unless_forged(r: &mut Registers, i: &Instruction) -> Outcome {
    let object = Address(r.b(i));
    pass_if(!checker(r)?.is_native(object))
}

define_operations! {
    ObjectTag(r, i) {
        let object = Address(r.b(i));
        let known = checker(r)?.known_object_tag(object);
        give(r, i, known)
    }
    StackTag(r, i) {
        let frame = r.frame_address(0);
        let bounds = Extent::sized(Address(r.b(i)), (i.e >> 1).into());
        let known = tag(r, i.c);
        let checker = checker(r)?;
        let tag = match known {
            Tag::NONE => (!checker.needs_sweep()).then(|| checker.stack_tag(frame, bounds, Some(i.d), i.e & 1 != 0, 0)),
            known => Some(known),
        };
        give(r, i, tag)
    }
    LoadTag(r, i) {
        let (address, value) = target(r, i, i.d);
        let base = tag(r, i.c);
        let known = checker(r)?.known_tag_at(address, value, base, i.e);
        give(r, i, known)
    }
    StoreTag(r, i) {
        let (address, value) = target(r, i, i.e);
        let own = tag(r, i.c);
        let base = tag(r, i.d);
        pass_if(checker(r)?.try_store_tag(address, value, own, base))
    }
    CopyTags(r, i) {
        let to = Address(r.b(i));
        let from = Address(r.c(i));
        let size = r.d(i);
        let checker = checker(r)?;
        checker.copy_tags(from, to, size);
        pass_if(i.e & flags::UNTYPED == 0 || size < 8 || !checker.copy_changes_visibility())
    }
    CombineTags(r, i) {
        let left = tag(r, i.b);
        let right = tag(r, i.c);
        let both = if right == Tag::NONE { left } else { checker(r)?.combine(left, right, Combination::from_code(i.d)) };
        give(r, i, Some(both))
    }
    DeriveTag(r, i) {
        let result = Address(r.b(i));
        let tags = [tag(r, i.c), tag(r, i.d)];
        let derived = if tags == [Tag::NONE; 2] { Tag::NONE } else { checker(r)?.derive(tags, result) };
        give(r, i, Some(derived))
    }
    NarrowTag(r, i) {
        if tag(r, i.b) == Tag::BLURRED {
            checker(r)?.distance_narrowed();
        }
        NEXT
    }
    PointerTag(r, i) {
        let byref = tag(r, i.b);
        let known = checker(r)?.known_pointer_tag(byref);
        give(r, i, known)
    }
    ByRefTag(r, i) {
        let pointer = tag(r, i.b);
        let known = checker(r)?.byref_tag(pointer);
        give(r, i, known)
    }
    PassTag(r, i) {
        checker(r)?.passed = r.b(i);
        NEXT
    }
    TakeTag(r, i) {
        let passed = checker(r)?.passed;
        r.set(i.a, passed);
        NEXT
    }
    CheckAccess(r, i) { check(r, i, field(r, i)) }
    CheckNarrowWrite(r, i) {
        let bytes = field(r, i);
        let base = tag(r, i.c);
        checker(r)?.overwrite_part(bytes.start, base);
        check(r, i, bytes)
    }
    CheckForged(r, i) { pass_unless_forged(r, i) }
    CheckForgedElement(r, i) { pass_unless_forged(r, i) }
    CheckBytes(r, i) {
        let bytes = Extent::sized(Address(r.b(i)), r.d(i));
        let base = tag(r, i.c);
        checker(r)?.copy_ends[i.e as usize & 1] = base;
        if r.d::<u64>(i) == 0 { NEXT } else { check(r, i, bytes) }
    }
    CheckReference(r, i) {
        let (address, value) = target(r, i, i.d);
        let base = tag(r, i.c);
        pass_if(checker(r)?.is_plain_reference(address, value, base, i.e))
    }
    Born(r, i) {
        let object = Address(r.b(i));
        checker(r)?.born(object, i.d);
        pass_if(i.d != 0)
    }
    Touch(r, i) {
        let object = Address(r.b(i));
        checker(r)?.touch(object, i.d);
        NEXT
    }
    EndFrame(r, i) {
        let frame = r.frame_address(0);
        checker(r)?.end_frames(frame, i.d);
        NEXT
    }
}
