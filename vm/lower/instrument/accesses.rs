//! Loads and stores: each is checked, and takes the tags of what it moves along.

use super::{Instrumenter, NO_TAG};
use crate::heap::ELEMENTS;
use crate::lower::bytecode::{Copied, Op, ReferenceUse, SizedAccess, immediates};
use crate::lower::ir::{Action, Operand, Place, Statement};
use crate::memory::Address;
use crate::types::{KnownType, Storage};

/// The references of a struct that are checked one by one when it is copied through a pointer.
const CHECKED_REFERENCES: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Read,
    Write,
}

impl Instrumenter<'_> {
    pub(super) fn load(&mut self, statement: Statement, storage: Storage, place: Place) {
        let base_tag = self.check_access(storage, place, Direction::Read);
        self.check_references(storage, place, base_tag, Direction::Read);
        match statement.dst {
            Some(dst) if self.may_hold_pointers(storage) => {
                if let Storage::Struct(_) = storage {
                    let from = self.address_of(storage, place);
                    self.output.push(statement);
                    let to = self.frame_address(dst, 0);
                    self.copy_struct_tags(storage, to, from);
                } else {
                    let (base, offset) = self.base_and_offset(storage, place);
                    let is_as_number = storage == Storage::I8;
                    let load_tag = immediates::LoadTag {
                        offset,
                        is_as_number,
                    };
                    let tag = self.produce(load_tag, &[base, base_tag]);
                    self.keep_with_tag(statement, tag);
                }
            }
            _ => self.keep_with_tag(statement, NO_TAG),
        }
    }

    pub(super) fn store(
        &mut self,
        statement: Statement,
        storage: Storage,
        place: Place,
        value: Operand,
    ) {
        let base_tag = self.check_access(storage, place, Direction::Write);
        self.output.push(statement);
        if let Place::Pointer(base, _) = place {
            self.check_header(storage, base);
        }
        let Operand::Var(source) = value else {
            return;
        };
        if self.may_hold_pointers(storage) {
            if let Storage::Struct(_) = storage {
                let to = self.address_of(storage, place);
                let from = self.frame_address(source, 0);
                self.copy_struct_tags(storage, to, from);
            } else {
                let (base, offset) = self.base_and_offset(storage, place);
                let tag = self.tag_of(value);
                self.perform(immediates::StoreTag { offset }, &[base, tag, base_tag]);
            }
        }
        self.check_references(storage, place, base_tag, Direction::Write);
    }

    /// `CopyBytes` or `FillBytes`.
    pub(super) fn bulk_write(&mut self, statement: Statement, op: Op, operands: &[Operand]) {
        let &[to, from, size] = operands else {
            unreachable!("{op:?} has three operands")
        };
        let copies = op == Op::CopyBytes;
        if copies {
            self.check_bytes(from, size, Direction::Read);
        }
        self.check_bytes(to, size, Direction::Write);
        let copied = match statement.action.immediates() {
            Some(immediates::CopyBytes { is_raw: true }) => Copied::RawBytes,
            _ => Copied::Bytes,
        };
        self.output.push(statement);
        if copies {
            self.perform(immediates::CopyTags { copied }, operands);
        }
    }

    pub(super) fn copy_struct_tags(&mut self, storage: Storage, to: Operand, from: Operand) {
        let size = self.size_of(storage);
        self.copy_tags(to, from, size);
    }

    pub(super) fn copy_tags(&mut self, to: Operand, from: Operand, size: u32) {
        let size = Operand::Const(size.into());
        self.perform(
            immediates::CopyTags {
                copied: Copied::Struct,
            },
            &[to, from, size],
        );
    }

    pub(super) fn check_alignment(&mut self, pointer: Operand, alignment: u32, is_atomic: bool) {
        let tag = self.tag_of(pointer);
        self.perform(
            immediates::CheckAligned {
                alignment,
                is_atomic,
            },
            &[pointer, tag],
        );
    }

    fn check_bytes(&mut self, start: Operand, size: Operand, direction: Direction) {
        let tag = self.tag_of(start);
        let is_write = direction == Direction::Write;
        self.perform(immediates::CheckBytes { is_write }, &[start, tag, size]);
    }

    /// Checks an access, unless its own checks make it safe. Returns the tag of the pointer.
    fn check_access(&mut self, storage: Storage, place: Place, direction: Direction) -> Operand {
        let Place::Pointer(base, offset) = place else {
            return NO_TAG;
        };
        let is_write = direction == Direction::Write;
        let is_safe = match base {
            Operand::Var(_) => self.is_object(base),
            Operand::Const(bits) => {
                !is_write || !self.runtime.is_constant(Address(bits) + u64::from(offset))
            }
        };
        if is_safe {
            return NO_TAG;
        }
        let tag = self.tag_of(base);
        let access = SizedAccess {
            size: self.size_of(storage),
            is_write,
        };
        let types = &self.runtime.types;
        let owner = types
            .method(self.site.in_code(&self.graph.scopes).method)
            .owner;
        if types.is(owner, KnownType::Interlocked) && !is_write && offset == 0 {
            self.check_alignment(base, access.size, true);
        }
        let is_raw = self.storage_of(base) == Some(Storage::I8);
        if is_write && is_raw && access.size < 8 {
            self.perform(
                immediates::CheckNarrowWrite { offset, access },
                &[base, tag],
            );
        } else {
            self.perform(immediates::CheckAccess { offset, access }, &[base, tag]);
        }
        tag
    }

    /// Checks that the collector sees the references among what is loaded or stored.
    fn check_references(
        &mut self,
        storage: Storage,
        place: Place,
        base_tag: Operand,
        direction: Direction,
    ) {
        let offsets = self
            .runtime
            .types
            .reference_offsets(storage)
            .unwrap_or_default();
        let is_in_object = match place {
            Place::Frame(..) => return,
            Place::Pointer(base, _) => self.is_object(base),
            Place::Element(..) => true,
        };
        let usage = ReferenceUse {
            is_in_object,
            is_stored: direction == Direction::Write,
        };
        for inner in offsets.into_iter().take(CHECKED_REFERENCES) {
            let (base, start) = self.base_and_offset(storage, place);
            let offset = start + inner;
            if let Operand::Const(bits) = base
                && self
                    .runtime
                    .statics
                    .is_root(Address(bits) + u64::from(offset))
            {
                continue;
            }
            self.perform(
                immediates::CheckReference { offset, usage },
                &[base, base_tag],
            );
        }
    }

    /// The address of a place, in two parts.
    fn base_and_offset(&mut self, storage: Storage, place: Place) -> (Operand, u32) {
        match place {
            Place::Frame(var, offset) => (self.frame_address(var, offset), 0),
            Place::Pointer(base, offset) => (base, offset),
            Place::Element(array, index) => {
                // Only pointers and references are looked at here.
                debug_assert_eq!(self.runtime.types.size_of(storage), Ok(8));
                let shifted = self.produce(immediates::AddScaled { size: 8 }, &[array, index]);
                (shifted, ELEMENTS as u32)
            }
        }
    }

    /// The address of a place, in a variable that no later write changes.
    pub(super) fn address_of(&mut self, storage: Storage, place: Place) -> Operand {
        let (base, offset) = self.base_and_offset(storage, place);
        self.temporary(Action::Address(Place::Pointer(base, offset), 0))
    }
}
