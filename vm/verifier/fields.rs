//! The instructions for fields: what has the field, what is stored, and who may store it.

use super::method::{Fault, Step, Verdict, Verifier};
use super::pointers::ReadOnly;
use crate::metadata::{FieldFlags, FieldRef, Operation, TypeSig};
use crate::types::Field;
use crate::typing::{Demand, Kind, Origin, StackValue};

/// The modifier with which C# marks the result of an `init` accessor.
const INIT_ACCESSOR: &str = "System.Runtime.CompilerServices.IsExternalInit";

impl Verifier<'_> {
    pub fn check_field(&mut self, step: &Step, reference: &FieldRef) -> Verdict {
        use Operation::{LoadFieldAddress, LoadStaticFieldAddress, StoreField, StoreStaticField};
        let Ok(field) = self.types.resolve_field(reference, &self.code.scope) else {
            return Ok(());
        };
        let mut demands = step.demands.clone();
        let mut protected = self.is_closed_to_writes(field).then_some(field);
        if let Some(demand @ Demand::Owner(_)) = demands.first_mut() {
            let owner = &step.operands[0];
            *demand = self.demand_on_owner(step.operation, owner, field);
            if let Some(ReadOnly::Field(outer)) = self.read_only_reason(owner) {
                protected = Some(outer);
            }
        }
        self.require_for_member(&step.operands, &demands, &reference.name)?;
        match (step.operation, protected) {
            (StoreField(_) | StoreStaticField(_), Some(field)) => {
                return Err(self.write_to_init_only(field));
            }
            (LoadFieldAddress(_) | LoadStaticFieldAddress(_), Some(field)) => {
                let result = Origin::Instruction(step.position);
                self.read_only.insert(result, ReadOnly::Field(field));
            }
            _ => {}
        }
        Ok(())
    }

    /// The field may be one that a base of the named class declares.
    fn demand_on_owner(
        &mut self,
        operation: &Operation,
        owner: &StackValue,
        field: Field,
    ) -> Demand {
        if self.types.field_declaration(field).is_static() {
            return Demand::Anything;
        }
        // Only `ldfld` can take a struct itself in place of its address.
        let is_value = self.kind(owner.ty()) != Some(Kind::Reference)
            && self.require_pointer(owner, None).is_err();
        if matches!(operation, Operation::LoadField(_)) && is_value {
            Demand::Value(Some(field.owner))
        } else {
            Demand::Owner(Some(field.owner))
        }
    }

    /// Whether the field is `initonly`, and this method is not one that initialises it.
    fn is_closed_to_writes(&self, field: Field) -> bool {
        let declaration = self.types.field_declaration(field);
        if !declaration.flags.contains(FieldFlags::INIT_ONLY) || self.types.is_stand_in(field.owner)
        {
            return false;
        }
        let method = &self.types.method(self.code.method).declaration;
        let initialises = if declaration.is_static() {
            method.is_static_constructor()
        } else {
            &*method.name == ".ctor" || marks_init_accessor(&method.signature.returns)
        };
        !initialises || self.types.class_of(field.owner) != self.types.class_of(self.own_class())
    }

    pub fn write_to_init_only(&self, field: Field) -> Fault {
        let declaration = self.types.field_declaration(field);
        let owner = self.spell(field.owner);
        let name = &declaration.name;
        let constructor = if declaration.is_static() {
            ".cctor"
        } else {
            ".ctor"
        };
        Fault::new(
            format!("it writes to `{owner}::{name}`, which is `initonly`"),
            format!("set the field in `{owner}::{constructor}`, or declare it without `initonly`"),
        )
    }
}

fn marks_init_accessor(returns: &TypeSig) -> bool {
    match returns {
        TypeSig::Modified(inner, modifier) => {
            &*modifier.name.top == INIT_ACCESSOR || marks_init_accessor(inner)
        }
        _ => false,
    }
}
