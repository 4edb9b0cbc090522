//! Whether a class may use a member or name a class (ECMA-335 I.8.5.3).
//!
//! What is internal to an assembly is kept from another only if both are compiled, since IL text
//! seldom says `public`. Access to an assembly that is exempt from the rules is always granted.

use super::{ClassId, ExceptionKind, Field, MethodId, Problem, TypeId, Types};
use crate::metadata::{Access, GLOBAL_CLASS};

impl Types {
    pub fn check_method_access(
        &mut self,
        caller: MethodId,
        callee: MethodId,
    ) -> Result<(), Problem> {
        let owner = self.method_definition(callee).class;
        let access = self.method(callee).declaration.access();
        if self.may_use(caller, owner, access) {
            return Ok(());
        }
        let member = format!("method '{}'", self.name_in_denial(callee));
        Err(self.denial(ExceptionKind::MethodAccess, caller, &member))
    }

    pub fn check_field_access(&mut self, caller: MethodId, field: Field) -> Result<(), Problem> {
        let access = self.field_declaration(field).access();
        if self.may_use(caller, self.field_class(field), access) {
            return Ok(());
        }
        let owner = self.short_display(field.owner);
        let member = format!("field '{owner}.{}'", self.field_declaration(field).name);
        Err(self.denial(ExceptionKind::FieldAccess, caller, &member))
    }

    /// Whether `caller` may use a member that `owner` declares with this access.
    fn may_use(&mut self, caller: MethodId, owner: ClassId, access: Access) -> bool {
        if self.method(caller).declaration.ignores_access() {
            return true;
        }
        let user = self.method_definition(caller).class;
        self.may_access(user, owner, access) && self.may_name_class(user, owner)
    }

    /// Whether `user` may name the type, with all that it is made of.
    pub(super) fn may_name(&mut self, user: ClassId, ty: TypeId) -> bool {
        if let Some(class) = self.class_of(ty)
            && !self.may_name_class(user, class)
        {
            return false;
        }
        let kind = self.kind(ty).clone();
        kind.parts().iter().all(|&part| self.may_name(user, part))
    }

    fn may_name_class(&mut self, user: ClassId, mut class: ClassId) -> bool {
        while let Some(enclosing) = self.class(class).enclosing {
            let access = self.class_declaration(class).nested_access();
            if !self.may_access(user, enclosing, access) {
                return false;
            }
            class = enclosing;
        }
        self.may_use_internals(user, class) || self.class_declaration(class).is_public()
    }

    fn may_use_internals(&self, user: ClassId, owner: ClassId) -> bool {
        let Some([user, owner]) = self.program_modules_of(user, owner) else {
            return true;
        };
        let is_compiled = |module| self.assemblies.origin(module).is_compiled;
        !is_compiled(user)
            || !is_compiled(owner)
            || self.assemblies.shares_internals(owner, user)
            || self.assemblies.ignores_access(user, owner)
    }

    /// `None` if either class is the library's.
    fn program_modules_of(&self, user: ClassId, owner: ClassId) -> Option<[u32; 2]> {
        let module_of = |class| self.class_assembly(class).number();
        Some([module_of(user)?, module_of(owner)?])
    }

    /// Whether `user` may use what `owner` declares with this access, if it may name `owner`.
    pub(super) fn may_access(&mut self, user: ClassId, owner: ClassId, access: Access) -> bool {
        let is_for_heirs = match access {
            Access::Module | Access::Public => return true,
            Access::Assembly => return self.may_use_internals(user, owner),
            Access::FamilyOrAssembly if self.may_use_internals(user, owner) => return true,
            Access::FamilyAndAssembly if !self.may_use_internals(user, owner) => return false,
            Access::Family | Access::FamilyAndAssembly | Access::FamilyOrAssembly => true,
            Access::Private => false,
        };
        if let Some([user, owner]) = self.program_modules_of(user, owner)
            && self.assemblies.ignores_access(user, owner)
        {
            return true;
        }
        let declaring = self.class(owner);
        if declaring.assembly.treatment().is_exempt_from_rules || &*declaring.name == GLOBAL_CLASS {
            return true;
        }
        // A nested class may do whatever the classes around it may.
        let users: Vec<ClassId> = self.class_and_enclosing(user).collect();
        users
            .into_iter()
            .any(|user| user == owner || (is_for_heirs && self.inherits(user, owner)))
    }

    fn inherits(&mut self, class: ClassId, base: ClassId) -> bool {
        let ty = self.definition(class);
        let mut inherited = self.ancestors(ty);
        inherited.extend_from_slice(&self.interfaces(ty).unwrap_or_default());
        inherited
            .iter()
            .any(|&level| self.class_of(level) == Some(base))
    }

    fn name_in_denial(&self, method: MethodId) -> String {
        let method = self.method(method);
        let declaration = &method.declaration;
        self.method_in_message(method.owner, &declaration.name, &declaration.signature)
    }

    #[cold]
    fn denial(&self, kind: ExceptionKind, caller: MethodId, member: &str) -> Problem {
        let caller = self.name_in_denial(caller);
        let message = format!("Attempt by method '{caller}' to access {member} failed.");
        Problem::throws(kind, message)
    }
}
