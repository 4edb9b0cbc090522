//! Whether a class may use a `private` or `family` member or nested class (ECMA-335 I.8.5.3).
//!
//! Access between assemblies is always granted, since attributes that grant it are not read, and so
//! is access to the library.

use super::{AssemblyId, ClassId, ExceptionKind, Field, MethodId, Problem, TypeId, Types};
use crate::metadata::{Access, GLOBAL_CLASS};

impl Types {
    pub fn check_method_access(
        &mut self,
        caller: MethodId,
        callee: MethodId,
    ) -> Result<(), Problem> {
        if self.may_use(
            caller,
            self.method(callee).owner,
            self.method(callee).declaration.access,
        ) {
            return Ok(());
        }
        Err(self.denial(
            ExceptionKind::MethodAccess,
            caller,
            &format!("method '{}'", self.in_message(callee)),
        ))
    }

    pub fn check_field_access(&mut self, caller: MethodId, field: Field) -> Result<(), Problem> {
        if self.may_use(caller, field.owner, self.field_declaration(field).access) {
            return Ok(());
        }
        let member = format!(
            "field '{}.{}'",
            self.short_display(field.owner),
            self.field_declaration(field).name
        );
        Err(self.denial(ExceptionKind::FieldAccess, caller, &member))
    }

    fn may_use(&mut self, caller: MethodId, owner: TypeId, access: Access) -> bool {
        let (Some(user), Some(owner)) = (
            self.class_of(self.method(caller).owner),
            self.class_of(owner),
        ) else {
            return true;
        };
        self.method(caller).declaration.ignores_access
            || self.may_access(user, owner, access) && self.may_see(user, owner)
    }

    /// Whether `user` may name the type, with all that it is made of.
    pub(super) fn may_name(&mut self, user: ClassId, ty: TypeId) -> bool {
        self.class_of(ty)
            .is_none_or(|class| self.may_see(user, class))
            && self
                .kind(ty)
                .clone()
                .parts()
                .iter()
                .all(|&part| self.may_name(user, part))
    }

    fn may_see(&mut self, user: ClassId, mut class: ClassId) -> bool {
        while let Some(enclosing) = self.class(class).enclosing {
            if !self.may_access(user, enclosing, self.class_declaration(class).nested_access) {
                return false;
            }
            class = enclosing;
        }
        true
    }

    /// Whether `user` may use what `owner` declares with this access.
    pub(super) fn may_access(&mut self, user: ClassId, owner: ClassId, access: Access) -> bool {
        let is_for_heirs = matches!(access, Access::Family | Access::FamilyAndAssembly);
        let is_open = !is_for_heirs && access != Access::Private;
        if is_open
            || self.class(owner).assembly == AssemblyId::LIBRARY
            || &*self.class(owner).name == GLOBAL_CLASS
        {
            return true;
        }
        let around: Vec<ClassId> =
            std::iter::successors(Some(user), |&class| self.class(class).enclosing).collect();
        around
            .into_iter()
            .any(|class| class == owner || is_for_heirs && self.inherits(class, owner))
    }

    fn inherits(&mut self, class: ClassId, base: ClassId) -> bool {
        let ty = self.definition(class);
        let classes = self.ancestors(ty);
        let interfaces = self.interfaces(ty).unwrap_or_default();
        classes
            .iter()
            .chain(&*interfaces)
            .any(|&level| self.class_of(level) == Some(base))
    }

    fn in_message(&self, method: MethodId) -> String {
        let method = self.method(method);
        self.method_in_message(
            method.owner,
            &method.declaration.name,
            &method.declaration.signature,
        )
    }

    #[cold]
    fn denial(&self, kind: ExceptionKind, caller: MethodId, member: &str) -> Problem {
        Problem::throws(
            kind,
            format!(
                "Attempt by method '{}' to access {member} failed.",
                self.in_message(caller)
            ),
        )
    }
}
