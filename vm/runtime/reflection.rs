//! What stands for a type, a field or a method in the program's hands.
//!
//! The objects are frozen, so `typeof` and `ldtoken` allocate nothing when they run, and each is
//! made once, so they can be compared by reference.

use std::num::NonZeroU64;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Runtime, out_of_room};
use crate::heap::LENGTH;
use crate::memory::Address;
use crate::types::{Field, KnownField, Problem};

/// The value of a `RuntimeFieldHandle`. It is never zero, which a default handle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldHandle(NonZeroU64);

impl FieldHandle {
    pub fn bits(self) -> u64 {
        self.0.get()
    }

    pub fn from_bits(bits: u64) -> Option<Self> {
        NonZeroU64::new(bits).map(Self)
    }
}

/// The fields that have handles, in the order of those.
#[derive(Default)]
pub(super) struct FieldHandles(IndexSet<Field, FxBuildHasher>);

/// They are kept by the field that tells them apart, and its value.
#[derive(Default)]
pub(super) struct ReflectionObjects(FxHashMap<(KnownField, u64), Address>);

impl Runtime {
    /// Gives the field a handle, unless it has one.
    pub fn handle_of_field(&mut self, field: Field) -> FieldHandle {
        let (index, _) = self.field_handles.0.insert_full(field);
        FieldHandle(NonZeroU64::MIN.saturating_add(index as u64))
    }

    /// `None` if the program has made the handle up.
    pub fn field_of_handle(&self, handle: FieldHandle) -> Option<Field> {
        self.field_handles
            .0
            .get_index(handle.bits() as usize - 1)
            .copied()
    }

    /// The `Type` for a method table.
    pub fn type_object(&mut self, method_table: Address) -> Result<Address, Problem> {
        self.reflection_object(KnownField::RuntimeTypeMethodTable, method_table.0)
    }

    /// The `Type` for a method table, if it has been made.
    pub fn known_type_object(&self, method_table: Address) -> Option<Address> {
        let key = (KnownField::RuntimeTypeMethodTable, method_table.0);
        self.reflection_objects.0.get(&key).copied()
    }

    /// The `MemberHandle` for the bits of a [`FieldHandle`] or a function pointer.
    pub fn member_handle(&mut self, value: u64) -> Result<Address, Problem> {
        self.reflection_object(KnownField::MemberHandleValue, value)
    }

    /// The object of the field's class that has this value in the field.
    fn reflection_object(&mut self, field: KnownField, value: u64) -> Result<Address, Problem> {
        if let Some(&known) = self.reflection_objects.0.get(&(field, value)) {
            return Ok(known);
        }
        let class = self.types.known_type(field.owner());
        let Some(object) = self.allocate_frozen(class, 0)? else {
            return Err(out_of_room("frozen objects"));
        };
        let offset = self
            .types
            .field_offset(self.types.known_field(class, field))?;
        self.memory.set(object + LENGTH + u64::from(offset), value);
        self.reflection_objects.0.insert((field, value), object);
        Ok(object)
    }
}
