//! Where a type's instance fields lie.

use std::ops::Range;

use crate::types::{Field, Storage, TypeId, Types};

pub(super) struct Member {
    pub name: String,
    pub ty: TypeId,
    pub storage: Storage,
    /// From the start of the fields.
    pub offset: usize,
    pub size: usize,
}

impl Member {
    fn of(types: &mut Types, field: Field) -> Option<Self> {
        let storage = types.field_storage(field).ok()?;
        Some(Self {
            name: types.field_declaration(field).name.to_string(),
            ty: types.field_type(field).ok()?,
            storage,
            offset: types.field_offset(field).ok()? as usize,
            size: types.size_of(storage).ok()? as usize,
        })
    }

    pub fn bytes(&self) -> Range<usize> {
        self.offset..self.offset + self.size
    }
}

/// With those of the bases, in order of offset. A field whose type does not load is left out.
pub(super) fn members(types: &mut Types, ty: TypeId) -> Vec<Member> {
    let mut members = Vec::new();
    for class in types.ancestors(ty).into_iter().rev() {
        for field in types.instance_fields(class) {
            members.extend(Member::of(types, field));
        }
    }
    members.sort_by_key(|member| member.offset);
    members
}
