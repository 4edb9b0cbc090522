//! The fields that a type declares. Where they lie is for `layout` to say.

use super::{ClassId, Problem, TypeId, Types, Whereabouts};
use crate::metadata::FieldDecl;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// The class that declares it, with its type arguments.
    pub owner: TypeId,
    /// Among the class's fields, static ones too.
    pub index: u32,
}

impl Types {
    pub fn field_class(&self, field: Field) -> ClassId {
        self.class_of(field.owner).expect("only a class has fields")
    }

    pub fn field_declaration(&self, field: Field) -> &FieldDecl {
        &self.class_declaration(self.field_class(field)).fields[field.index as usize]
    }

    pub fn field_type(&mut self, field: Field) -> Result<TypeId, Problem> {
        let declaration = self.field_declaration(field);
        let written = declaration.ty.clone();
        let whereabouts = Whereabouts::TypeOf(declaration.token);
        self.resolve(&written, &self.type_scope(field.owner))
            .map_err(|problem| problem.written(whereabouts))
    }

    /// The instance fields that the type itself declares, in order.
    pub fn instance_fields(&self, owner: TypeId) -> Vec<Field> {
        let Some(class) = self.class_of(owner) else {
            return Vec::new();
        };
        let indices = &self.members(class).instance_fields;
        indices
            .iter()
            .map(|&index| Field { owner, index })
            .collect()
    }

    /// One of the type's constants, such as an enum's members. They count from zero, in the order
    /// declared.
    pub fn literal_field(&self, owner: TypeId, number: usize) -> Option<Field> {
        let members = self.members(self.class_of(owner)?);
        let index = *members.literal_fields.get(number)?;
        Some(Field { owner, index })
    }

    /// The first field of this name that the type itself declares.
    pub fn field_named(&self, owner: TypeId, name: &str) -> Option<Field> {
        let members = self.members(self.class_of(owner)?);
        let index = *members.fields.get(name)?.first()?;
        Some(Field { owner, index })
    }
}
