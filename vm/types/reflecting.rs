//! Types and methods as reflection shows them.
//!
//! There a type parameter is a type that knows its owner, and a generic class with its own
//! parameters as arguments is the same as its definition.

use super::{
    ClassId, MethodDefinition, MethodId, Problem, Scope, TypeId, TypeKind, TypeList, TypeVariable,
    Types,
};
use crate::metadata::{TypeParameter, TypeSig};

impl Types {
    pub fn variable_declaration(&self, variable: TypeVariable) -> &TypeParameter {
        let class = self.class_declaration(variable.class);
        let parameters = match variable.method {
            Some(index) => &class.methods[index as usize].type_parameters,
            None => &class.type_parameters,
        };
        &parameters[variable.position as usize]
    }

    /// The parameters of a class, or of the method with that index in it.
    fn variables(&mut self, class: ClassId, method: Option<u32>) -> Result<TypeList, Problem> {
        let count = match method {
            Some(index) => {
                let method = self.declaration_of(MethodDefinition { class, index });
                method.type_parameters.len()
            }
            None => self.class_declaration(class).type_parameters.len(),
        };
        let variable = |position| TypeVariable {
            class,
            method,
            position,
        };
        (0..count as u32)
            .map(|position| self.intern(TypeKind::Variable(variable(position))))
            .collect()
    }

    /// As `Type.ContainsGenericParameters`. Such a type has no objects and no layout.
    pub fn contains_parameters(&self, ty: TypeId) -> bool {
        let mut parts = self.kind(ty).parts().iter();
        self.is_open(ty)
            || (ty.primitive().is_none() && self.is_generic_definition(ty))
            || parts.any(|&part| self.contains_parameters(part))
    }

    /// A generic definition with its variables as its arguments, and any other type as it is.
    pub fn with_variables(&mut self, ty: TypeId) -> Result<TypeId, Problem> {
        match self.class_of(ty) {
            Some(class) if self.is_generic_definition(ty) => {
                let variables = self.variables(class, None)?;
                self.instantiate(ty, variables)
            }
            _ => Ok(ty),
        }
    }

    /// Undoes `with_variables`, in the type and in all of its parts.
    pub fn as_reflected(&mut self, ty: TypeId) -> Result<TypeId, Problem> {
        if !self.is_open(ty) {
            return Ok(ty);
        }
        let kind = self.kind(ty).clone();
        if let TypeKind::Class(class, arguments) = &kind
            && *arguments == self.variables(*class, None)?
        {
            return Ok(self.definition(*class));
        }
        let parts = kind.parts().iter().map(|&part| self.as_reflected(part));
        let parts = parts.collect::<Result<_, _>>()?;
        self.intern(kind.with_parts(parts))
    }

    /// The scope of the class's signatures.
    pub fn reflected_scope(&mut self, ty: TypeId) -> Result<Scope, Problem> {
        let instance = self.with_variables(ty)?;
        Ok(self.type_scope(instance))
    }

    /// The method's type arguments, or its variables if it has none.
    pub fn reflected_arguments(&mut self, method: MethodId) -> Result<TypeList, Problem> {
        let given = self.method(method).type_arguments.clone();
        if !given.is_empty() {
            return Ok(given);
        }
        let MethodDefinition { class, index } = self.method_definition(method);
        self.variables(class, Some(index))
    }

    pub fn reflected_method_scope(&mut self, method: MethodId) -> Result<Scope, Problem> {
        Ok(Scope {
            method_arguments: Some(self.reflected_arguments(method)?),
            ..self.reflected_scope(self.method(method).owner)?
        })
    }

    pub fn resolve_reflected(
        &mut self,
        written: &TypeSig,
        scope: &Scope,
    ) -> Result<TypeId, Problem> {
        let ty = self.resolve(written, scope)?;
        self.as_reflected(ty)
    }

    /// The method with that index in `owner`, or in the definition that `owner` stands for.
    pub fn reflected_method(&mut self, owner: TypeId, index: u32) -> Result<MethodId, Problem> {
        let owner = self.as_reflected(owner)?;
        self.method_at(owner, index, self.no_types.clone())
    }

    /// The class that is declared at this place among those nested in the type.
    pub fn nested_type_at(&mut self, ty: TypeId, index: usize) -> Option<TypeId> {
        let class = self.class_of(ty)?;
        let name = self
            .class_declaration(class)
            .nested
            .get(index)?
            .name
            .clone();
        let nested = self.nested_class(class, &name)?;
        Some(self.definition(nested))
    }

    /// The method that introduced the virtual slot of this one. It has no type arguments.
    pub fn base_definition(&mut self, method: MethodId) -> Result<MethodId, Problem> {
        let definition = self.method_definition(method);
        self.vtable(definition.class)?;
        let slot = self.slot_of(definition);
        let owner = self.with_variables(self.method(method).owner)?;
        let introducer = self.ancestor_of_class(owner, slot.class).unwrap_or(owner);
        self.reflected_method(introducer, slot.index)
    }

    /// What `ty` has in the place of a virtual method, which may be abstract. It has no type
    /// arguments.
    pub fn override_in(
        &mut self,
        ty: TypeId,
        method: MethodId,
    ) -> Result<Option<MethodId>, Problem> {
        let ty = self.with_variables(ty)?;
        let found = if self.is_interface(self.method(method).owner) {
            self.interface_implementation(ty, method).ok()
        } else {
            self.override_of(ty, self.method_definition(method))?
        };
        found
            .map(|found| self.reflected_method(found.owner, found.index))
            .transpose()
    }
}
