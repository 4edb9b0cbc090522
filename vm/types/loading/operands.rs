//! What CoreCLR's compiler loads before a method starts: the types of its variables, and those that
//! each reachable instruction names. In code that is exempt from the rules, names are only
//! resolved.

use crate::metadata::{FieldRef, MethodRef, TypeSig};
use crate::types::bounds::Bounds;
use crate::types::{Field, MethodId, Problem, Scope, TypeId, Types};

impl Types {
    /// Loads the method's class, and the types of its arguments and result.
    pub fn load_header(&mut self, method: MethodId, scope: &Scope) -> Result<(), Problem> {
        if is_exempt(scope) {
            return Ok(());
        }
        self.load(self.method(method).owner)?;
        let declaration = self.method(method).declaration.clone();
        let in_signature = |problem: Problem| problem.in_signature_of(&declaration);
        for parameter in &declaration.signature.parameters {
            self.load_variable_type(parameter, scope)
                .map_err(in_signature)?;
        }
        self.load_type(&declaration.signature.returns, scope)
            .map_err(in_signature)?;
        Ok(())
    }

    /// Loads a method's class and its type arguments, and holds those to their constraints, for a
    /// call that no instruction makes.
    pub fn load_instance(&mut self, method: MethodId) -> Result<(), Problem> {
        self.load(self.method(method).owner)?;
        for &argument in self.method(method).type_arguments.clone().iter() {
            self.load(argument)?;
        }
        self.check_method_arguments(method, &Bounds::None)
    }

    /// Loads what `ldtoken` names, which alone may be a generic class without its arguments.
    pub fn load_type_token(&mut self, written: &TypeSig, scope: &Scope) -> Result<TypeId, Problem> {
        let ty = self.resolve(written, scope)?;
        if !is_exempt(scope) {
            self.load(ty)?;
        }
        Ok(ty)
    }

    pub fn load_type(&mut self, written: &TypeSig, scope: &Scope) -> Result<TypeId, Problem> {
        let ty = self.load_type_token(written, scope)?;
        if !is_exempt(scope) && ty.primitive().is_none() && self.is_generic_definition(ty) {
            return Err(self.refusal(ty, "it is given no type arguments"));
        }
        Ok(ty)
    }

    /// Loads the type of an argument or a local, but not what that only points to.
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
                .map_err(|problem| problem.at_class_of(written, scope.assembly))
        }
    }

    /// `caller` is the method that names it, and `scope` is that method's.
    pub fn load_method(
        &mut self,
        reference: &MethodRef,
        caller: MethodId,
        scope: &Scope,
    ) -> Result<MethodId, Problem> {
        if is_exempt(scope) {
            return self.resolve_method(reference, scope);
        }
        self.load_owner(reference.owner.as_ref(), scope)?;
        let method = self.resolve_method(reference, scope)?;
        let type_arguments = self.method(method).type_arguments.clone();
        for &argument in type_arguments.iter() {
            self.load(argument)?;
        }
        // The constraints on the caller's own type parameters must be enough, whatever arguments it
        // has now.
        if !reference.type_arguments.is_empty()
            && let Ok(open) = self.resolve_method(reference, &Scope::open(scope.assembly))
        {
            let class = self.method_definition(caller).class;
            let bounds = self.bounds(class, Some(self.method(caller).declaration.clone()));
            self.check_method_arguments(open, &bounds)?;
        }
        let declaration = self.method(method).declaration.clone();
        let method_scope = self.method_scope(method);
        if let Ok(returns) = self.resolve(&declaration.signature.returns, &method_scope) {
            self.load(returns)?;
        }
        Ok(method)
    }

    pub fn load_field(&mut self, reference: &FieldRef, scope: &Scope) -> Result<Field, Problem> {
        if is_exempt(scope) {
            return self.resolve_field(reference, scope);
        }
        self.load_owner(reference.owner.as_ref(), scope)?;
        let field = self.resolve_field(reference, scope)?;
        if let Ok(held) = self.field_type(field) {
            self.load(held)?;
        }
        Ok(field)
    }

    /// A class that is not found is left to be reported with its member.
    fn load_owner(&mut self, owner: Option<&TypeSig>, scope: &Scope) -> Result<(), Problem> {
        if let Some(written) = owner
            && let Ok(owner) = self.resolve(written, scope)
        {
            self.load(owner)?;
        }
        Ok(())
    }
}

fn is_exempt(scope: &Scope) -> bool {
    scope.assembly.treatment().is_exempt_from_rules
}
