//! Whether a method may use a `private` or `family` member (ECMA-335 I.8.5.3).
//!
//! Access between assemblies is always granted, since attributes that grant it are not read, and so is access to
//! the library.

use super::{AssemblyId, ClassId, ExceptionKind, Field, MethodId, Problem, TypeId, Types};
use crate::syntax::Access;

impl Types {
    pub fn check_method_access(&mut self, caller: MethodId, callee: MethodId) -> Result<(), Problem> {
        if self.may_access(caller, self.method(callee).owner, self.method(callee).declaration.access) {
            return Ok(());
        }
        Err(self.denial(ExceptionKind::MethodAccess, caller, &format!("method '{}'", self.in_message(callee))))
    }

    pub fn check_field_access(&mut self, caller: MethodId, field: Field) -> Result<(), Problem> {
        if self.may_access(caller, field.owner, self.field_declaration(field).access) {
            return Ok(());
        }
        let member = format!("field '{}.{}'", self.short_display(field.owner), self.field_declaration(field).name);
        Err(self.denial(ExceptionKind::FieldAccess, caller, &member))
    }

    fn may_access(&mut self, caller: MethodId, owner: TypeId, access: Access) -> bool {
        let assembly = self.assembly_of(owner);
        let is_open = matches!(access, Access::Public | Access::Assembly) || assembly == AssemblyId::LIBRARY;
        if is_open || self.method(caller).declaration.ignores_access {
            return true;
        }
        let innermost = self.class_of(self.method(caller).owner);
        let around: Vec<ClassId> = std::iter::successors(innermost, |&class| self.class(class).enclosing).collect();
        let wanted = self.class_of(owner);
        self.global_type(assembly) == Some(owner)
            || around
                .into_iter()
                .any(|class| Some(class) == wanted || access == Access::Family && self.inherits(class, wanted))
    }

    fn inherits(&mut self, class: ClassId, base: Option<ClassId>) -> bool {
        let ty = self.definition(class);
        let (classes, interfaces) = (self.ancestors(ty), self.interfaces(ty).unwrap_or_default());
        classes.iter().chain(&*interfaces).any(|&level| self.class_of(level) == base)
    }

    fn in_message(&self, method: MethodId) -> String {
        let method = self.method(method);
        self.method_in_message(method.owner, &method.declaration.name, &method.declaration.signature)
    }

    #[cold]
    fn denial(&self, kind: ExceptionKind, caller: MethodId, member: &str) -> Problem {
        Problem::throws(kind, format!("Attempt by method '{}' to access {member} failed.", self.in_message(caller)))
    }
}
