//! That a class has a body for each method of its interfaces, and for each abstract method that it
//! inherits (ECMA-335 II.10.3, II.12.2).

use super::parameters::DeclaredIn;
use crate::metadata::Access;
use crate::types::dispatch::{InterfaceEntry, InterfaceOrigin};
use crate::types::{ClassId, ExceptionKind, MethodDefinition, Problem, ProblemKind, TypeId, Types};

impl Types {
    pub(super) fn check_interface_methods(
        &mut self,
        class: ClassId,
        open: TypeId,
    ) -> Result<(), Problem> {
        if self.is_interface(open) {
            return Ok(());
        }
        let is_concrete = !self.is_abstract(open);
        let may_lack_interfaces = self.may_lack_interfaces(open);
        for entry in self.interface_entries(class)? {
            let Some(definition) = self.class_of(entry.interface) else {
                continue;
            };
            // On .NET, a base from the library may implement an interface that it lacks here.
            let base_may_have_it = may_lack_interfaces && self.is_stand_in(entry.interface);
            if entry.origin == InterfaceOrigin::OfConcreteBase || base_may_have_it {
                continue;
            }
            for method in self.method_definitions(definition) {
                self.allowance.step()?;
                // One that is abstract and final takes another's body away, and needs none itself.
                let declaration = self.declaration_of(method);
                let needs_body =
                    is_concrete && declaration.is_abstract() && !declaration.is_final();
                if needs_body && !self.implements_method(open, entry.interface, method)? {
                    return Err(self.not_implemented(open, method));
                }
                self.check_generic_body_by_name(class, open, entry, method)?;
            }
        }
        Ok(())
    }

    /// Checks the constraints of a method that implements a generic one by its name alone. Those
    /// of a `.override` are checked with the other overrides.
    fn check_generic_body_by_name(
        &mut self,
        class: ClassId,
        open: TypeId,
        entry: InterfaceEntry,
        method: MethodDefinition,
    ) -> Result<(), Problem> {
        let declaration = self.declaration_of(method).clone();
        if declaration.is_virtual()
            && !declaration.type_parameters.is_empty()
            && self
                .explicit_body(class, entry.interface, method)?
                .is_none()
            && let Some(body) = self.body_by_name(class, entry, method)?
            && let Some(owner) = self.ancestor_of_class(open, body.class)
        {
            let body = self.declaration_of(body).clone();
            self.check_asks_no_more(
                open,
                DeclaredIn {
                    owner,
                    method: &body,
                },
                DeclaredIn {
                    owner: entry.interface,
                    method: &declaration,
                },
            )?;
        }
        Ok(())
    }

    fn implements_method(
        &mut self,
        open: TypeId,
        interface: TypeId,
        method: MethodDefinition,
    ) -> Result<bool, Problem> {
        let declaration = self.declaration_of(method).clone();
        // A signature that does not load matches nothing, so no class can be blamed for lacking it.
        if self.signature_in(interface, &declaration).is_err() {
            return Ok(true);
        }
        if !declaration.signature.has_this {
            return Ok(!self.lacks_static_method(open, interface, method.index)?);
        }
        let chain = self.ancestors(open);
        Ok(self.is_mapped(&chain, interface, method)?
            || !self
                .overrides_in_interfaces(open, interface, method)?
                .is_empty())
    }

    /// Whether the interface's method with this index is static, and `ty` has no body for it.
    pub(super) fn lacks_static_method(
        &mut self,
        ty: TypeId,
        interface: TypeId,
        index: u32,
    ) -> Result<bool, Problem> {
        let method = self.method_at(interface, index, self.no_types.clone())?;
        if self.method(method).declaration.signature.has_this {
            return Ok(false);
        }
        let found = self.interface_implementation(ty, method);
        let missing = ProblemKind::Throws(ExceptionKind::EntryPointNotFound);
        Ok(found.is_err_and(|problem| problem.kind == missing))
    }

    pub(super) fn check_abstract_methods(
        &mut self,
        class: ClassId,
        open: TypeId,
    ) -> Result<(), Problem> {
        if self.is_abstract(open) {
            return Ok(());
        }
        let vtable = self.vtable(class)?;
        for base in self.ancestors(open) {
            let base_class = match self.class_of(base) {
                Some(base_class) if self.is_abstract(base) => base_class,
                _ => continue,
            };
            for method in self.method_definitions(base_class) {
                let declaration = self.declaration_of(method).clone();
                if !declaration.is_abstract() {
                    continue;
                }
                self.allowance.step()?;
                let body = vtable.body(self.slot_of(method));
                // A stand-in's internal methods are its own, and the program cannot know of them.
                let is_on_dotnet = !self.is_stand_in(base)
                    || matches!(declaration.access(), Access::Public | Access::Family);
                if self.declaration_of(body).is_abstract()
                    && is_on_dotnet
                    && self.signature_in(base, &declaration).is_ok()
                {
                    return Err(self.not_implemented(open, body));
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn not_implemented(&self, open: TypeId, method: MethodDefinition) -> Problem {
        let method = &self.declaration_of(method).name;
        let class = self.short_display(open);
        let of_assembly = self.of_assembly(self.assembly_of(open)).unwrap_or_default();
        Problem::type_load(format!(
            "Method '{method}' in type '{class}'{of_assembly} does not have an implementation."
        ))
    }
}
