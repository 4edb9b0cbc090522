//! Loads and stores: each is checked, and takes the tags of what it moves along.

use super::Instrumenter;
use crate::heap::ELEMENTS;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Inst, Kind, Operand, Place, fields};
use crate::memory::Address;
use crate::types::Storage;

pub mod flags {
    /// `LoadTag`: the value is read as a number, so a reference becomes a raw pointer.
    pub const AS_NUMBER: u32 = 1;
    /// `CheckReference`: the base is an object reference, and has no tag.
    pub const OF_OBJECT: u32 = 1;
    /// `CheckReference`: the reference has just been stored, and is not about to be loaded.
    pub const STORED: u32 = 2;
    /// `CopyTags`: the bytes are untyped, and the two `CheckBytes` before it have seen where they
    /// lie.
    pub const UNTYPED: u32 = 1;
}

/// The references of a struct that are checked one by one when it is copied through a pointer.
const CHECKED_REFERENCES: usize = 64;

impl Instrumenter<'_> {
    /// The address of a place, as a base and an offset that no later write changes.
    fn locate(&mut self, storage: Storage, place: Place) -> (Operand, u32) {
        match place {
            Place::Frame(var, offset) => (self.frame_address(var, offset), 0),
            Place::Pointer(base, offset) => (base, offset),
            Place::Element(array, index) => {
                debug_assert_eq!(self.runtime.types.size_of(storage), Ok(8));
                (
                    self.produce(Op::AddScaled, &[array, index], fields(0, 8)),
                    ELEMENTS as u32,
                )
            }
        }
    }

    /// Checks an access, unless an instruction's own checks make it safe. Returns the tag of the
    /// pointer.
    fn check_access(&mut self, storage: Storage, place: Place, is_write: bool) -> Operand {
        let Place::Pointer(base, offset) = place else {
            return Operand::ZERO;
        };
        let is_plain_static = |bits| !self.runtime.is_constant(Address(bits) + offset.into());
        if self.is_object(base)
            || base
                .constant()
                .is_some_and(|bits| !is_write || is_plain_static(bits))
        {
            return Operand::ZERO;
        }
        let tag = self.tag_of(base);
        let size = self.runtime.types.size_of(storage).unwrap_or(0);
        let is_raw = base
            .var()
            .is_some_and(|var| self.graph.var(var).storage == Storage::I8);
        let op = if is_write && is_raw && size < 8 {
            Op::CheckNarrowWrite
        } else {
            Op::CheckAccess
        };
        self.perform(
            op,
            &[base, tag],
            fields(offset, size << 1 | u32::from(is_write)),
        );
        tag
    }

    fn check_references(&mut self, storage: Storage, place: Place, tag: Operand, stored: u32) {
        let offsets = match storage {
            Storage::Struct(ty) => self
                .runtime
                .types
                .layout(ty)
                .map(|layout| layout.references.clone())
                .unwrap_or_default(),
            _ => Vec::from_iter((storage == Storage::REFERENCE).then_some(0)),
        };
        let of_object = match place {
            Place::Frame(..) => return,
            Place::Pointer(base, _) => self.is_object(base),
            Place::Element(..) => true,
        };
        for inner in offsets.into_iter().take(CHECKED_REFERENCES) {
            let (base, offset) = self.locate(storage, place);
            if base.constant().is_some_and(|bits| {
                self.runtime
                    .statics
                    .is_root(Address(bits) + (offset + inner).into())
            }) {
                continue;
            }
            let flags = stored | if of_object { flags::OF_OBJECT } else { 0 };
            self.perform(
                Op::CheckReference,
                &[base, tag],
                fields(offset + inner, flags),
            );
        }
    }

    fn whole_address(&mut self, storage: Storage, place: Place) -> Operand {
        let (base, offset) = self.locate(storage, place);
        self.number(Kind::Address(Place::Pointer(base, offset), 0))
    }

    pub(super) fn copy_tags(&mut self, storage: Storage, to: Operand, from: Operand) {
        let size = self.runtime.types.size_of(storage).unwrap_or(0);
        self.perform(Op::CopyTags, &[to, from, Operand::Const(size.into())], 0);
    }

    pub(super) fn load(&mut self, inst: Inst, storage: Storage, place: Place) {
        let base_tag = self.check_access(storage, place, false);
        self.check_references(storage, place, base_tag, 0);
        match (storage, inst.dst.filter(|_| self.carries(storage))) {
            (Storage::Struct(_), Some(dst)) => {
                let from = self.whole_address(storage, place);
                self.out.push(inst);
                let to = self.frame_address(dst, 0);
                self.copy_tags(storage, to, from);
            }
            (_, Some(_)) => {
                let (base, offset) = self.locate(storage, place);
                let flags = if storage == Storage::I8 {
                    flags::AS_NUMBER
                } else {
                    0
                };
                let tag = self.produce(Op::LoadTag, &[base, base_tag], fields(offset, flags));
                self.define_after(inst, |_, _| tag);
            }
            (_, None) => self.define_after(inst, |_, _| Operand::ZERO),
        }
    }

    pub(super) fn store(&mut self, inst: Inst, storage: Storage, place: Place, value: Operand) {
        let base_tag = self.check_access(storage, place, true);
        self.out.push(inst);
        match (storage, value.var().filter(|_| self.carries(storage))) {
            (Storage::Struct(_), Some(source)) => {
                let to = self.whole_address(storage, place);
                let from = self.frame_address(source, 0);
                self.copy_tags(storage, to, from);
            }
            (_, Some(_)) => {
                let (base, offset) = self.locate(storage, place);
                let tag = self.tag_of(value);
                self.perform(Op::StoreTag, &[base, tag, base_tag], fields(0, offset));
            }
            (_, None) => {}
        }
        if value.var().is_some() {
            self.check_references(storage, place, base_tag, flags::STORED);
        }
    }

    /// `cpblk` or `initblk`. The operands are the destination, the source or value, and the size.
    pub(super) fn bulk_write(&mut self, inst: Inst, op: Op, operands: &[Operand]) {
        for (index, is_write) in [(1, 0), (0, 1)]
            .into_iter()
            .skip(usize::from(op == Op::FillBytes))
        {
            let tag = self.tag_of(operands[index]);
            self.perform(
                Op::CheckBytes,
                &[operands[index], tag, operands[2]],
                fields(0, is_write),
            );
        }
        self.out.push(inst);
        if op == Op::CopyBytes {
            self.perform(Op::CopyTags, operands, fields(0, flags::UNTYPED));
        }
    }
}
