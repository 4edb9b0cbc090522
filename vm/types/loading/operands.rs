//! What CoreCLR's compiler loads before a method starts: the types of its variables, and those that
//! each reachable instruction names. The library's own code is trusted.

use crate::metadata::{FieldRef, MethodRef, TypeSig};
use crate::types::{AssemblyId, Field, MethodId, Problem, Scope, TypeId, Types};

impl Types {
    /// The method's class, and the types of its arguments and result.
    pub fn load_header(&mut self, method: MethodId, scope: &Scope) -> Result<(), Problem> {
        if scope.assembly == AssemblyId::LIBRARY {
            return Ok(());
        }
        self.load(self.method(method).owner)?;
        let declaration = self.method(method).declaration.clone();
        for parameter in &declaration.signature.parameters {
            self.load_variable_type(parameter, scope)?;
        }
        self.load_type(&declaration.signature.returns, scope)
            .map(drop)
    }

    /// What `ldtoken` names, which alone may be a generic class without its arguments.
    pub fn load_type_token(&mut self, written: &TypeSig, scope: &Scope) -> Result<TypeId, Problem> {
        let ty = self.resolve(written, scope)?;
        if scope.assembly != AssemblyId::LIBRARY {
            self.load(ty)?;
        }
        Ok(ty)
    }

    pub fn load_type(&mut self, written: &TypeSig, scope: &Scope) -> Result<TypeId, Problem> {
        let ty = self.load_type_token(written, scope)?;
        if scope.assembly != AssemblyId::LIBRARY
            && ty.primitive().is_none()
            && self.is_generic_definition(ty)
        {
            return Err(self.refusal(ty, "it is given no type arguments"));
        }
        Ok(ty)
    }

    /// What a variable only points to is not loaded.
    pub fn load_variable_type(
        &mut self,
        written: &TypeSig,
        scope: &Scope,
    ) -> Result<TypeId, Problem> {
        let ty = self.resolve(written, scope)?;
        if self.is_pointer(ty) {
            Ok(ty)
        } else {
            self.load_type(written, scope)
        }
    }

    /// `user` is the method that names it, and `scope` is that method's.
    pub fn load_method(
        &mut self,
        reference: &MethodRef,
        user: MethodId,
        scope: &Scope,
    ) -> Result<MethodId, Problem> {
        if scope.assembly == AssemblyId::LIBRARY {
            return self.resolve_method(reference, scope);
        }
        self.load_owner(reference.owner.as_ref(), scope)?;
        let method = self.resolve_method(reference, scope)?;
        for &argument in &*self.method(method).type_arguments.clone() {
            self.load(argument)?;
        }
        // The user's own constraints must be enough, whatever arguments it has now.
        if !reference.type_arguments.is_empty()
            && let Ok(open) = self.resolve_method(reference, &Scope::open(scope.assembly))
            && let Some(class) = self.class_of(self.method(user).owner)
        {
            let bounds = self.bounds(class, Some(self.method(user).declaration.clone()));
            self.check_method_arguments(open, &bounds)?;
        }
        let declaration = self.method(method).declaration.clone();
        if let Ok(returns) =
            self.resolve(&declaration.signature.returns, &self.method_scope(method))
        {
            self.load(returns)?;
        }
        Ok(method)
    }

    pub fn load_field(&mut self, reference: &FieldRef, scope: &Scope) -> Result<Field, Problem> {
        if scope.assembly == AssemblyId::LIBRARY {
            return self.resolve_field(reference, scope);
        }
        self.load_owner(reference.owner.as_ref(), scope)?;
        let field = self.resolve_field(reference, scope)?;
        if let Ok(held) = self.field_type(field) {
            self.load(held)?;
        }
        Ok(field)
    }

    /// One that is not found is left to be reported with its member.
    fn load_owner(&mut self, owner: Option<&TypeSig>, scope: &Scope) -> Result<(), Problem> {
        match owner.map(|owner| self.resolve(owner, scope)) {
            Some(Ok(owner)) => self.load(owner),
            _ => Ok(()),
        }
    }
}
