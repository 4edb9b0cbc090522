//! The body that an interface gives to an interface's method, where no class gives one (ECMA-335
//! Augments, on default interface methods).

use rustc_hash::FxHashSet;

use crate::metadata::Implementation;
use crate::types::methods::MethodOfType;
use crate::types::{AssemblyId, ExceptionKind, MethodDefinition, MethodId, Problem, TypeId, Types};

impl Types {
    /// The body in the most specific interface of `ty` that has one.
    pub(super) fn default_implementation(
        &mut self,
        ty: TypeId,
        method: MethodId,
    ) -> Result<MethodOfType, Problem> {
        let wanted = self.method(method).owner;
        let definition = self.method_definition(method);
        // The very interface comes before those that variance makes fit.
        let mut fitting = self.interfaces_with_itself(ty)?;
        fitting.retain(|&interface| self.is_variant_of(interface, wanted));
        fitting.sort_by_key(|&interface| interface != wanted);
        for interface in fitting {
            match self.most_specific_bodies(ty, interface, definition)?[..] {
                [] => {}
                [found] => return Ok(found),
                // A conflict counts only for the very interface.
                [found, ..] if interface != wanted => return Ok(found),
                _ => return Err(self.ambiguity(ty, method)),
            }
        }
        Err(self.no_implementation(ty, method))
    }

    /// The bodies that interfaces of `ty` give to the method of `interface`, less each that another
    /// of them overrides.
    fn most_specific_bodies(
        &mut self,
        ty: TypeId,
        interface: TypeId,
        method: MethodDefinition,
    ) -> Result<Vec<MethodOfType>, Problem> {
        let mut bodies = self.overrides_in_interfaces(ty, interface, method)?;
        if !matches!(
            self.declaration_of(method).implementation,
            Implementation::None
        ) {
            bodies.insert(
                0,
                MethodOfType {
                    owner: interface,
                    index: method.index,
                },
            );
        }
        let mut less_specific = FxHashSet::default();
        for body in &bodies {
            less_specific.extend(self.interfaces(body.owner)?.iter().copied());
        }
        bodies.retain(|body| !less_specific.contains(&body.owner));
        Ok(bodies)
    }

    /// The methods with which interfaces of `ty` override the method of `interface`.
    pub(in crate::types) fn overrides_in_interfaces(
        &mut self,
        ty: TypeId,
        interface: TypeId,
        method: MethodDefinition,
    ) -> Result<Vec<MethodOfType>, Problem> {
        let library_can_name_it = self.assembly_of(interface) == AssemblyId::Library;
        let mut found = Vec::new();
        for owner in self.interfaces_with_itself(ty)? {
            let Some(class) = self.class_of(owner) else {
                continue;
            };
            if self.class_assembly(class) == AssemblyId::Library && !library_can_name_it {
                continue;
            }
            if self.directives(class)?.is_empty() {
                continue;
            }
            for (entry, instance) in self.entries_for(owner, method.class)? {
                if instance == interface
                    && let Some(body) = self.explicit_body(class, entry.interface, method)?
                {
                    found.push(MethodOfType {
                        owner,
                        index: body.index,
                    });
                    break;
                }
            }
        }
        Ok(found)
    }

    fn interfaces_with_itself(&mut self, ty: TypeId) -> Result<Vec<TypeId>, Problem> {
        let mut all = self.interfaces(ty)?.to_vec();
        if self.is_interface(ty) {
            all.push(ty);
        }
        Ok(all)
    }

    #[cold]
    fn ambiguity(&self, ty: TypeId, method: MethodId) -> Problem {
        let method = self.method_path(method);
        let ty = self.display(ty);
        let message =
            format!("Could not call '{method}' on '{ty}': its interfaces give it several bodies.");
        Problem::throws(ExceptionKind::AmbiguousImplementation, message)
    }
}
