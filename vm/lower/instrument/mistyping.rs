//! Loads and stores of a field that the real object lacks, or of an element that is wider than the
//! real array's. Their own checks then do not keep them inside the object.
//!
//! This needs a test at every such access, so only a program that can mistype an object pays for it.
//! The address of a field or an element needs none, since it has a tag.

use super::Instrumenter;
use crate::heap::{HEADER, MIN_SIZE};
use crate::lower::bytecode::{Op, SizedAccess, immediates};
use crate::lower::ir::{Action, Operand, Place, Statement};
use crate::types::Storage;

impl Instrumenter<'_> {
    pub(super) fn check_real_size(&mut self, statement: &Statement) {
        let (Action::Load(storage, place) | Action::Store(storage, place, _)) = statement.action
        else {
            return;
        };
        if !self.is_in_user_method() {
            return;
        }
        let access = SizedAccess {
            size: self.size_of(storage),
            is_write: matches!(statement.action, Action::Store(..)),
        };
        match place {
            Place::Element(array, index)
                if access.size > 1 && self.runtime.types.may_mistype_arrays() =>
            {
                self.perform(immediates::CheckElementWidth { access }, &[array, index]);
            }
            Place::Pointer(object, offset)
                if self.is_object(object)
                    && u64::from(offset + access.size) > MIN_SIZE - HEADER
                    && self.runtime.types.may_mistype_objects() =>
            {
                self.perform(immediates::CheckField { offset, access }, &[object]);
            }
            _ => {}
        }
    }

    /// For a store through a pointer that has been made, and may have reached a type or a length.
    pub(super) fn check_header(&mut self, storage: Storage, base: Operand) {
        let is_candidate = matches!(storage, Storage::I4 | Storage::I8)
            && base.var().is_some()
            && !self.is_object(base);
        if is_candidate && self.is_in_user_method() && self.runtime.types.may_mistype_objects() {
            self.perform(Op::CheckHeader, &[]);
        }
    }

    pub(super) fn is_in_user_method(&self) -> bool {
        let method = self.site.in_code(&self.graph.scopes).method;
        self.runtime.types.is_user_method(method)
    }
}
