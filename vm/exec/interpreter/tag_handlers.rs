//! The handlers of `check`'s operations. Each settles the common case, and stops the loop for any other.
#![expect(non_snake_case, reason = "the dispatch macro finds a handler by its operation's name")]

use super::registers::Registers;
use super::{Exit, NEXT, Outcome, define_handlers};
use crate::check::{Access, Checker, Tag};
use crate::lower::bytecode::Instruction;
use crate::memory::{Address, Extent};

/// A mask that changes only these bits aligns or marks a pointer. Any other makes a number of it.
const LOW_BITS: u64 = 0xF_FFFF;

#[inline(always)]
fn checker<'r>(r: &'r mut Registers) -> Result<&'r mut Checker, Exit> {
    r.environment.checker.as_deref_mut().ok_or(Exit::Slow)
}

#[inline(always)]
fn tag(r: &Registers, slot: u32) -> Tag {
    Tag::from_slot(r.get(slot))
}

#[inline(always)]
fn give(r: &Registers, i: &Instruction, tag: Option<Tag>) -> Outcome {
    r.set(i.a, tag.ok_or(Exit::Slow)?.to_slot());
    NEXT
}

#[inline(always)]
fn pass_if(is_settled: bool) -> Outcome {
    if is_settled { NEXT } else { Err(Exit::Slow) }
}

/// The address in slot b with an offset, and what lies there. A bad address is left for the access itself to report.
#[inline(always)]
fn target(r: &Registers, i: &Instruction, offset: u32) -> (Address, u64) {
    let address = Address(r.get(i.b)) + offset.into();
    (address, r.locate(address.0).map_or(0, |spot| spot.read(0)))
}

#[inline(always)]
fn check(r: &mut Registers, i: &Instruction, bytes: Extent) -> Outcome {
    let tag = tag(r, i.c);
    pass_if(checker(r)?.allows(tag, Access { bytes, is_write: i.e & 1 != 0 }))
}

define_handlers! {
    ObjectTag(r, i) {
        let object = Address(r.get(i.b));
        let known = checker(r)?.known_object_tag(object);
        give(r, i, known)
    }
    StackTag(r, i) {
        let (frame, bounds, known) = (r.frame_address(0), Extent::sized(Address(r.get(i.b)), (i.e >> 1).into()), tag(r, i.c));
        let checker = checker(r)?;
        let tag = match known {
            Tag::NONE => (!checker.needs_sweep()).then(|| checker.stack_tag(frame, bounds, Some(i.d), i.e & 1 != 0, 0)),
            known => Some(known),
        };
        give(r, i, tag)
    }
    LoadTag(r, i) {
        let ((address, value), base) = (target(r, i, i.d), tag(r, i.c));
        let known = checker(r)?.known_tag_at(address, value, base, i.e);
        give(r, i, known)
    }
    StoreTag(r, i) {
        let ((address, value), own, base) = (target(r, i, i.e), tag(r, i.c), tag(r, i.d));
        pass_if(checker(r)?.try_store_tag(address, value, own, base))
    }
    CopyTags(r, i) {
        let (to, from, size) = (Address(r.get(i.b)), Address(r.get(i.c)), r.get(i.d));
        checker(r)?.copy_tags(from, to, size);
        NEXT
    }
    CombineTags(r, i) {
        let (left, right) = (tag(r, i.b), tag(r, i.c));
        let both = if right == Tag::NONE { left } else { checker(r)?.combine(left, right, i.d != 0) };
        give(r, i, Some(both))
    }
    MaskTag(r, i) {
        let changed = if i.d != 0 { r.get::<u64>(i.c) } else { !r.get::<u64>(i.c) };
        give(r, i, Some(if changed <= LOW_BITS { tag(r, i.b) } else { Tag::NONE }))
    }
    BlurTag(r, i) { give(r, i, Some(if tag(r, i.b) == Tag::NONE { Tag::NONE } else { Tag::BLURRED })) }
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
        checker(r)?.passed = r.get(i.b);
        NEXT
    }
    TakeTag(r, i) {
        let passed = checker(r)?.passed;
        r.set(i.a, passed);
        NEXT
    }
    CheckAccess(r, i) { check(r, i, Extent::sized(Address(r.get(i.b)) + i.d.into(), (i.e >> 1).into())) }
    CheckBytes(r, i) {
        match r.get(i.d) {
            0 => NEXT,
            size => check(r, i, Extent::sized(Address(r.get(i.b)), size)),
        }
    }
    CheckReference(r, i) {
        let ((address, value), base) = (target(r, i, i.d), tag(r, i.c));
        pass_if(checker(r)?.is_plain_reference(address, value, base, i.e))
    }
    Touch(r, i) {
        let object = Address(r.get(i.b));
        checker(r)?.touch(object, i.d);
        NEXT
    }
    EndFrame(r, i) {
        let frame = r.frame_address(0);
        checker(r)?.end_frames(frame, i.d);
        NEXT
    }
}
